package policy

// TrimNotice returns what follows an answer from which claims were removed.
func (p Policy) TrimNotice(language string) string { return p.TrimText.in(language, trimTexts)[0] }

// FlagNotice returns what leads into the list of an answer's doubted claims.
func (p Policy) FlagNotice(language string) string { return p.FlagText.in(language, flagTexts)[0] }

// trimTexts and flagTexts are model-written.
var trimTexts = Wordings{
	"ar": {"حذفت جزءًا لم أتمكن من تأكيده."},
	"cs": {"Část, kterou se nepodařilo potvrdit, byla vynechána."},
	"da": {"Jeg har udeladt en del, som jeg ikke kunne bekræfte."},
	"de": {"Einen Teil, den ich nicht bestätigen konnte, habe ich weggelassen."},
	"el": {"Παρέλειψα ένα μέρος που δεν μπόρεσα να επιβεβαιώσω."},
	"en": {"I left out a part that I couldn't confirm."},
	"es": {"He omitido una parte que no he podido confirmar."},
	"fi": {"Jätin pois osan, jota en pystynyt vahvistamaan."},
	"fr": {"J'ai omis un passage que je n'ai pas pu confirmer."},
	"he": {"השמטתי חלק שלא הצלחתי לאמת."},
	"hi": {"जिस हिस्से की पुष्टि नहीं हो सकी, उसे हटा दिया गया है।"},
	"id": {"Saya menghilangkan bagian yang tidak dapat saya pastikan."},
	"it": {"Ho omesso una parte che non ho potuto confermare."},
	"ja": {"確認できなかった部分は省略しました。"},
	"ko": {"확인하지 못한 부분은 생략했습니다."},
	"nl": {"Ik heb een deel weggelaten dat ik niet kon bevestigen."},
	"pl": {"Pominięto fragment, którego nie udało się potwierdzić."},
	"pt": {"Omiti uma parte que não consegui confirmar."},
	"ru": {"Часть, которую не удалось подтвердить, пропущена."},
	"sv": {"Jag har utelämnat en del som jag inte kunde bekräfta."},
	"th": {"ได้ตัดส่วนที่ไม่สามารถยืนยันได้ออกแล้ว"},
	"tr": {"Doğrulayamadığım bir bölümü çıkardım."},
	"uk": {"Частину, яку не вдалося підтвердити, пропущено."},
	"vi": {"Tôi đã lược bỏ phần mà tôi không thể xác nhận."},
	"zh": {"我已略去无法确认的部分。"},
}

var flagTexts = Wordings{
	"ar": {"لم أتمكن من تأكيد ما يلي:"},
	"cs": {"Následující se nepodařilo potvrdit:"},
	"da": {"Jeg kunne ikke bekræfte følgende:"},
	"de": {"Folgendes konnte ich nicht bestätigen:"},
	"el": {"Δεν μπόρεσα να επιβεβαιώσω τα εξής:"},
	"en": {"I couldn't confirm the following:"},
	"es": {"No he podido confirmar lo siguiente:"},
	"fi": {"En pystynyt vahvistamaan seuraavaa:"},
	"fr": {"Je n'ai pas pu confirmer ce qui suit :"},
	"he": {"לא הצלחתי לאמת את הדברים הבאים:"},
	"hi": {"इन बातों की पुष्टि नहीं हो सकी:"},
	"id": {"Saya tidak dapat memastikan hal berikut:"},
	"it": {"Non ho potuto confermare quanto segue:"},
	"ja": {"次の内容は確認できませんでした。"},
	"ko": {"다음 내용은 확인하지 못했습니다."},
	"nl": {"Het volgende kon ik niet bevestigen:"},
	"pl": {"Nie udało się potwierdzić następujących informacji:"},
	"pt": {"Não consegui confirmar o seguinte:"},
	"ru": {"Не удалось подтвердить следующее:"},
	"sv": {"Jag kunde inte bekräfta följande:"},
	"th": {"ไม่สามารถยืนยันข้อความต่อไปนี้ได้:"},
	"tr": {"Şunları doğrulayamadım:"},
	"uk": {"Не вдалося підтвердити таке:"},
	"vi": {"Tôi không thể xác nhận những điều sau:"},
	"zh": {"以下内容我无法确认："},
}
