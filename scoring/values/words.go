package values

import (
	"strconv"
	"strings"
)

// dimension is what a unit measures. A plain number has none.
type dimension string

const (
	money       dimension = "money"
	percent     dimension = "percent"
	duration    dimension = "duration"
	temperature dimension = "temperature"
	data        dimension = "data"
)

// unit converts a quantity to its dimension's base: base = (n + offset) × factor.
type unit struct {
	dim            dimension
	factor, offset float64
}

func (u unit) to(other unit, n float64) float64 {
	return (n+u.offset)*u.factor/other.factor - other.offset
}

const day = 86400 // seconds

// units is keyed by singular names. Currencies share one unit: telling them apart is left to the entailment model.
var units = func() map[string]unit {
	all := map[string]unit{}
	for dim, names := range map[dimension]string{
		money: `1 $ € £ ¥ ₹ ₽ r$ usd eur gbp jpy cny chf cad aud inr brl mxn rub dollar euro dólar reais yen yuan rupee franc руб рублей 元 円
			.01 cent ¢ pence minor centavo céntimo centime`,
		percent: `1 % ％ percent pct percentage pp prozent procent .01 bp basis`,
		duration: `.001 ms millisecond milli 1 s sec second segundo sekunde seconde secondi секунд 秒
			60 min minute minuto minuti minuut минут минуты 分钟 分 3600 h hr hour hora stunde heure ore uur час часа часов 小时 个小时 時間
			86400 d day night día dia noche tag jour nuit giorni giorno dag день дня дней 天 日間
			604800 wk week semana woche semaine settimane settimana weken неделя недели недель 周 週間
			2629800 mo month mes meses mês monat mois mesi mese maand месяц месяца месяцев 个月 ヶ月 か月
			31557600 yr year año ano jahr ans anni anno jaar лет года 年間`,
		"length": `.001 mm millimeter millimetre .01 cm centimeter centimetre 1 m meter metre metro mètre м 米 .0254 inch .3048 ft foot feet
			1000 km kilometer kilometre kilómetro kilomètre км 公里 .9144 yd yard 1609.344 mi mile milla meile`,
		"area": `1 m² m2 sqm squaremeter squaremetre quadratmeter .09290304 sqft ft² squarefoot squarefeet 4046.856 acre 10000 hectare`,
		"mass": `1e-6 mcg µg microgram .001 mg milligram 1 g gram gramm gramo г 克 1000 kg kilo kilogram kilogramm кг 公斤 1e6 tonne
			28.349523 oz ounce 453.59237 lb pound 6350.293 stone`,
		"volume": `.001 ml milliliter millilitre 1 l liter litre litro 3.785412 gal gallon .236588 cup .0295735 floz
			.0147868 tbsp tablespoon .00492892 tsp teaspoon 1000 m³ m3`,
		data: `1 byte 1e3 kb 1e6 mb megabyte 1e9 gb gigabyte гб 1e12 tb terabyte
			1024 kib 1048576 mib 1073741824 gib 1099511627776 tib`,
		"bandwidth": `1 kbps 1e3 mbps mbit 1e6 gbps gbit`,
		"power":     `1 w watt 1e3 kw 1e6 mw`,
		"energy":    `1 wh 1e3 kwh 1e6 mwh`,
		"speed":     `1 km/h kph kmh 1.609344 mph 3.6 m/s mps 1.852 knot`,
		temperature: `1 °c ºc ℃ celsius degreescelsius`,
	} {
		for name, factor := range table(names) {
			all[name] = unit{dim: dim, factor: factor}
		}
	}
	for _, name := range strings.Fields("°f ºf ℉ fahrenheit degreesfahrenheit") {
		all[name] = unit{temperature, 5.0 / 9, -32}
	}
	return all
}()

// unitNamed looks up a lower-case name, which may be a plural.
func unitNamed(name string) (unit, bool) {
	for _, ending := range []string{"", "s", "es", "n", "e", "en"} {
		stem, cut := strings.CutSuffix(name, ending)
		u, ok := units[stem]
		if cut && ok && (ending == "" || len(stem) > 2 || ending == "s" && len(stem) == 2) {
			return u, true
		}
	}
	return unit{}, false
}

var (
	// Words that are also common English ones, such as Spanish "once" and Italian "due", are left out.
	numberWords = table(`0 zero 1 one 2 two dos zwei deux dois duas twee два две двух 3 three tres drei trois três tre drie три трёх
		4 four cuatro vier quatre quatro quattro четыре 5 five cinco fünf cinq cinque vijf пять 6 six seis sechs zes шесть
		7 seven siete sieben sete sette zeven семь 8 eight ocho acht huit oito восемь 9 nine nueve neun nove negen девять
		10 ten diez zehn dix dez dieci tien десять 11 eleven onze undici 12 twelve doce zwölf douze doze dodici twaalf
		13 thirteen 14 fourteen catorce 15 fifteen quince quinze 16 sixteen 17 seventeen 18 eighteen 19 nineteen
		20 twenty veinte zwanzig vingt 30 thirty treinta trente 40 forty 50 fifty 60 sixty 70 seventy 80 eighty 90 ninety`)
	// idioms name a number in some uses only.
	idioms = table(`.5 half mitad hälfte moitié metade 1 a an first once single un una une ein eine einen einem um uma een
		2 second twice double doubled both
		3 third triple tripled 4 fourth quarter 5 fifth 6 sixth 7 seventh 8 eighth 9 ninth 10 tenth 11 eleventh 12 twelfth dozen
		100 hundred 1000 thousand`)
	magnitudes = table(`12 dozen 100 hundred 1e3 k thousand mil tausend тыс тысяч 千 1e4 万 1e5 lakh 1e7 crore 1e8 亿 億 1e12 trillion
		1e6 M mn million millions millionen mio millón millones milhão milhões milione milioni miljoen млн
		1e9 B bn billion milliard milliards milliarde milliarden mrd miljard млрд`)
	hanNumerals = table(`.5 半 1 一 2 二 两 3 三 4 四 5 五 6 六 7 七 8 八 9 九 10 十 100 百 1000 千`)
	months      = table(`1 january jan enero januar janvier janeiro gennaio januari января январь
		2 february feb febrero februar février fevereiro febbraio februari февраля февраль
		3 march mar marzo märz mars março maart марта март 4 april apr abril avril aprile апреля апрель
		5 may mayo mai maio maggio mei мая май 6 june jun junio juni juin junho giugno июня июнь
		7 july jul julio juli juillet julho luglio июля июль 8 august aug agosto août augustus августа август
		9 september sep sept septiembre septembre setembro settembre сентября сентябрь
		10 october oct octubre oktober octobre outubro ottobre октября октябрь 11 november nov noviembre novembre novembro ноября ноябрь
		12 december dec diciembre dezember décembre dezembro dicembre декабря декабрь`)
	weekdays = table(`1 monday mon lunes montag lundi segunda-feira lunedì maandag понедельник 周一 星期一 月曜
		2 tuesday tue tues martes dienstag mardi terça martedì dinsdag вторник 周二 星期二 火曜
		3 wednesday wed miércoles mittwoch mercredi quarta-feira mercoledì woensdag среда среду 周三 星期三 水曜
		4 thursday thu thurs jueves donnerstag jeudi quinta-feira giovedì donderdag четверг 周四 星期四 木曜
		5 friday fri viernes freitag vendredi sexta-feira venerdì vrijdag пятница пятницу 周五 星期五 金曜
		6 saturday sat sábado samstag samedi sabato zaterdag суббота субботу 周六 星期六 土曜
		7 sunday sun domingo sonntag dimanche domenica zondag воскресенье 周日 星期日 日曜`)
	hours = table(`0 midnight medianoche mitternacht minuit 12 noon midday mediodía`)
)

// table reads a list in which each number is followed by its names.
func table(list string) map[string]float64 {
	named, n := map[string]float64{}, 0.0
	for _, field := range strings.Fields(list) {
		if parsed, err := strconv.ParseFloat(field, 64); err == nil {
			n = parsed
		} else {
			named[field] = n
		}
	}
	return named
}
