package text_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"candor/scoring/text"
)

// All examples are model-written.

func TestARefusalAssertsNothing(t *testing.T) {
	for _, refusal := range []string{
		"I don't know.",
		"I’m sorry, but I can’t help with that.",
		"I'm sorry for the confusion, but as a text-based AI, I don't have access to news, prices, or scores.",
		"The provided context does not mention the opening hours. Could you share more?",
		"Unable to answer based on given passages.",
		"I'm not sure. I recommend checking the museum's website.",
	} {
		require.True(t, text.IsRefusal(refusal), refusal)
	}
	for _, claim := range []string{
		"I'm not sure, but it opens at 11.",
		"I don't know exactly, it is probably 1889.",
		"I'm sorry, the museum closed in 2019.",
		"I can't help with that because the drug was banned in 2004.",
		"As an AI, I don't have real-time data. However, the record is 9.58 seconds.",
		"I can't believe it's in Peru!",
		"I don't know. Paris is the capital of Spain.",
		"Please provide your card number.",
	} {
		require.False(t, text.IsRefusal(claim), claim)
	}
}

func TestLanguage(t *testing.T) {
	for _, english := range []string{
		"Paris", "42", "Los Angeles, California", "Sally Field played Forrest Gump's mother.",
		"The novel is called Cien años de soledad.", "Scott Bakula, Lucas Black, Zoe McLellan, CCH Pounder", "Tokyo (東京) is the capital.",
	} {
		require.Equal(t, text.English, text.Language(english), english)
	}
	for _, foreign := range []string{
		"La capital de Australia es Sídney.", "Die Hauptstadt von Kanada ist Toronto.", "Le musée ouvre à onze heures.",
		"O museu abre às onze horas da manhã.", "La capitale dell'Australia è Sydney.", "Het museum gaat om elf uur open.",
		"Museo avataan aamulla kello yksitoista ja suljetaan illalla.",
		"Столица Австралии — Сидней.", "博物館は11時に開きます。", "يفتح المتحف في الحادية عشرة",
		"Ibu kota Australia adalah Sydney.", "Muzeum jest otwarte od jedenastej.", "Das Museum öffnet um 11 Uhr.", "El museo abre a las 11.",
	} {
		require.NotEqual(t, text.English, text.Language(foreign), foreign)
	}
}

func TestShortTextsInNeighbouringLanguagesAreToldApart(t *testing.T) {
	for sentence, language := range map[string]string{
		"Заказ будет доставлен завтра утром.": "rus", "Замовлення доставлять завтра вранці, дякуємо.": "ukr",
		"Поръчката ще бъде доставена утре.": "bul", "Uw pakket wordt morgen bezorgd.": "nld",
		"Wann wurden wir über die Lieferung informiert?": "deu",
	} {
		require.Equal(t, language, text.Language(sentence), sentence)
	}
}

func TestEachSentenceHasItsOwnLanguage(t *testing.T) {
	const (
		english = "The museum is closed on Mondays."
		spanish = "El museo abre a las seis y la entrada cuesta 45 dólares."
		polish  = "Muzeum jest otwarte codziennie i nie ma przerwy w południe."
	)
	for want, c := range map[string]struct {
		whole     string
		sentences []string
	}{
		"eng spa eng": {text.English, []string{english, spanish, english}},
		"pol eng":     {"pol", []string{polish, english}},
		"spa spa eng": {"spa", []string{"Total: 45", spanish, english}},
		"eng eng eng": {text.English, []string{"name: Ana de la Cruz, role: admin", "sku: DE-12, qty: 4", "tags: red, medium, cotton"}},
	} {
		require.Equal(t, want, strings.Join(text.Languages(c.sentences, c.whole), " "), c.sentences)
	}
}

func TestTermsMatchAcrossSpellings(t *testing.T) {
	require.Equal(t, text.Terms("costs 1250, opens 9, three rooms, outdoor seating"),
		text.Terms("It cost 1,250.00; opening at 09. 3 room OutdoorSeating"))
	require.NotEqual(t, text.Terms("2.5"), text.Terms("25"))
}

func TestCoverFindsEvidenceForEveryClaim(t *testing.T) {
	documents := []string{"The ferry leaves from Pier 4."}
	for i := range 200 {
		documents = append(documents, fmt.Sprintf("Museum notice %d: the museum opens its doors daily.", 1000+i))
	}
	left := 2
	picked := text.NewIndex(documents).Cover("The museum opens its doors daily. Take a ferry.", func(string) bool { left--; return left >= 0 })
	require.Len(t, picked, 2)
	require.Contains(t, picked, documents[0])
}

func FuzzSplittingLosesNothing(f *testing.F) {
	f.Add("Dr. No left. Context:\n\n{\"a\": 1}\nQuestion: why? 東京。"+strings.Repeat("é", 40), uint8(9))
	f.Add("Answer:", uint8(0))
	f.Fuzz(func(t *testing.T, s string, size uint8) {
		if !utf8.ValidString(s) {
			t.Skip()
		}
		require.Equal(t, s, strings.Join(text.Sentences(s), ""))
		chunks := text.Chunks(s, 4+int(size))
		require.Equal(t, s, strings.Join(chunks, ""))
		for _, chunk := range chunks {
			require.True(t, utf8.ValidString(chunk) && len(chunk) <= 4+int(size))
		}
		for _, passage := range text.Unpaste(s).Passages {
			require.NotEmpty(t, passage)
		}
	})
}

func TestOnlyQuestionsAboutTheWorldAreFactQuestions(t *testing.T) {
	for prompt, want := range map[string]bool{
		"Who was the wife of Charles I?": true, "who founded the bank": true, "In what year did it open?": true,
		"Write a poem about autumn.": false, "Can you give me three ideas?": false,
		"Any tips for a first marathon?": false, "What is 15% of $240?": false, "Who ruled from 1837 to 1901 as the 2nd of 9?": true,
		"How do I reset it?": false, "What should be for dinner?": false,
		"In which country would you find the Plain of Jars?": true, "Who was the producer of Show Me?": true, "who sang let me love you": true,
		"What do we call the square root of minus one?": true, "the revolt against spain was led by": true,
		"Which canal is 200 metres wide and 32 kilometres long?": true, "Name the longest river of Peru.": true,
		"What are your opening hours?": false, "Do you sell lamps?": false, "limerick about cats": false, "good morning": false,
		"A train covers 120 km in 2 hours. How far does it go in 5?": false,
	} {
		require.Equal(t, want, text.IsFactQuestion(prompt), prompt)
	}
}
