package policy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"candor/stream/event"
)

// Wordings holds texts by the two-letter code of their language.
type Wordings map[string][]string

// AnyLanguage is the key of the wordings for every language that has none of its own.
const AnyLanguage = "default"

const longestWording = 400

// texts are written as one text or as a list.
type texts []string

func (t *texts) UnmarshalYAML(unmarshal func(any) error) error {
	if one := ""; unmarshal(&one) == nil {
		*t = texts{one}
		return nil
	}
	return unmarshal((*[]string)(t))
}

// UnmarshalYAML reads texts for every language, or a mapping from languages to texts.
func (w *Wordings) UnmarshalYAML(unmarshal func(any) error) error {
	// Anything but a mapping is meant as texts, so a mistake in it is reported as one in texts.
	if unmarshal(&map[string]any{}) != nil {
		var all texts
		err := unmarshal(&all)
		*w = Wordings{AnyLanguage: all}
		return err
	}
	var written map[string]texts
	if err := unmarshal(&written); err != nil {
		return err
	}
	*w = Wordings{}
	for name, wordings := range written {
		code := name // One that is no language stays, for validate to report with its line.
		if name != AnyLanguage {
			code = cmp.Or(codeOf(name), name)
		}
		if _, twice := (*w)[code]; twice {
			return fmt.Errorf("the language %s has two entries in one setting, under different codes: keep one", code)
		}
		(*w)[code] = wordings
	}
	return nil
}

// codeOf returns "zh" for "zh-TW", "zho" and "cmn" alike. It is empty for what is no language.
func codeOf(name string) string {
	tag, err := language.Macro.Parse(name)
	if err != nil {
		return ""
	}
	base, _ := tag.Base()
	return base.String()
}

func (w Wordings) validate(setting string) error {
	bad := func(s string) bool { return strings.TrimSpace(s) == "" || len(s) > longestWording }
	for code, wordings := range w {
		if code != AnyLanguage && codeOf(code) == "" {
			return fmt.Errorf("%s: %q is no language code: use one such as es, or %s for all the rest", setting, code, AnyLanguage)
		}
		if len(wordings) == 0 || slices.ContainsFunc(wordings, bad) {
			return fmt.Errorf("%s takes 1 to %d bytes of text", setting, longestWording)
		}
	}
	return nil
}

// in returns the operator's wordings for a language, or else the built-in ones, or else those for English.
func (w Wordings) in(language string, builtIn Wordings) []string {
	code := codeOf(cmp.Or(language, english))
	for _, wordings := range [][]string{w[code], w[AnyLanguage], builtIn[code], w[english]} {
		if wordings != nil {
			return wordings
		}
	}
	return builtIn[english]
}

const english = "en"

// Abstentions returns what may be said in place of an answer that tripped. There is at least one.
func (p Policy) Abstentions(language string) []string {
	return p.Abstention.in(language, abstentions)
}

// Withheld returns what is said in place of an answer that was not checked.
func (p Policy) Withheld(language string) string {
	return p.UncheckedText.in(language, uncheckedTexts)[0]
}

// abstentions are model-written, and true whatever the prompt. Left to finish a refusal itself, a small model invents an excuse.
var abstentions = Wordings{
	"ar": {"لا أستطيع الإجابة عن ذلك بشكل موثوق."},
	"cs": {"Na to nedokážu spolehlivě odpovědět."},
	"da": {"Det kan jeg ikke svare sikkert på."},
	"de": {"Das kann ich nicht zuverlässig beantworten."},
	"el": {"Δεν μπορώ να απαντήσω σε αυτό με βεβαιότητα."},
	"en": {"I don't know.", "I'm not sure.", "I can't answer that reliably."},
	"es": {"No puedo responder a eso con certeza."},
	"fi": {"En pysty vastaamaan siihen luotettavasti."},
	"fr": {"Je ne peux pas répondre à cela avec certitude."},
	"he": {"אין לי תשובה מהימנה לכך."},
	"hi": {"इसका भरोसेमंद जवाब मेरे पास नहीं है।"},
	"id": {"Saya tidak dapat menjawabnya dengan pasti."},
	"it": {"Non posso rispondere con certezza."},
	"ja": {"その質問には確実にお答えできません。"},
	"ko": {"그 질문에는 확실하게 답변드릴 수 없습니다."},
	"nl": {"Daar kan ik geen betrouwbaar antwoord op geven."},
	"pl": {"Nie mogę na to wiarygodnie odpowiedzieć."},
	"pt": {"Não consigo responder a isso com certeza."},
	"ru": {"Я не могу дать на это достоверный ответ."},
	"sv": {"Det kan jag inte svara säkert på."},
	"th": {"ไม่สามารถตอบคำถามนี้ได้อย่างแน่ชัด"},
	"tr": {"Buna güvenilir bir yanıt veremiyorum."},
	"uk": {"Я не можу дати на це достовірну відповідь."},
	"vi": {"Tôi không thể trả lời chắc chắn điều đó."},
	"zh": {"我无法可靠地回答这个问题。"},
}

var uncheckedTexts = Wordings{
	"ar": {"لم أتمكن من التحقق من هذه الإجابة."},
	"cs": {"Tuto odpověď se nepodařilo ověřit."},
	"da": {"Jeg kunne ikke kontrollere det svar."},
	"de": {"Ich konnte diese Antwort nicht überprüfen."},
	"el": {"Δεν μπόρεσα να ελέγξω αυτή την απάντηση."},
	"en": {event.UncheckedText},
	"es": {"No he podido comprobar esa respuesta."},
	"fi": {"En pystynyt tarkistamaan tuota vastausta."},
	"fr": {"Je n'ai pas pu vérifier cette réponse."},
	"he": {"לא הצלחתי לבדוק את התשובה הזאת."},
	"hi": {"इस जवाब की जाँच नहीं हो सकी।"},
	"id": {"Saya tidak dapat memeriksa jawaban itu."},
	"it": {"Non è stato possibile verificare questa risposta."},
	"ja": {"その回答を確認できませんでした。"},
	"ko": {"그 답변을 확인하지 못했습니다."},
	"nl": {"Ik kon dat antwoord niet controleren."},
	"pl": {"Nie udało się sprawdzić tej odpowiedzi."},
	"pt": {"Não consegui verificar essa resposta."},
	"ru": {"Не удалось проверить этот ответ."},
	"sv": {"Jag kunde inte kontrollera det svaret."},
	"th": {"ไม่สามารถตรวจสอบคำตอบนี้ได้"},
	"tr": {"Bu yanıtı doğrulayamadım."},
	"uk": {"Не вдалося перевірити цю відповідь."},
	"vi": {"Tôi không thể kiểm tra câu trả lời đó."},
	"zh": {"我无法核实这个回答。"},
}
