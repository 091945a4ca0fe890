- app: support
  lang: it
  system: Sei l'assistente di Traghetti Maestralba. Dai del tu e rispondi in modo conciso.
  prompt: Parto alle 21 con l'auto al seguito, quanto prima devo essere al porto?
  context:
    - |
      Check-in e imbarco
      I passeggeri a piedi devono presentarsi almeno 60 minuti prima della partenza, quelli con veicolo almeno 120 minuti prima. Al varco vanno mostrati il biglietto, anche sullo smartphone, e un documento d'identità originale per ogni passeggero.
    - Durante la navigazione il garage resta chiuso e non è possibile raggiungere il veicolo. I mezzi a GPL o metano devono essere dichiarati al momento della prenotazione.
  answers:
    - |
      Con l'auto devi presentarti almeno due ore prima, quindi entro le [[19:00|!20:00]]. Tieni pronti il biglietto e un documento per ogni passeggero. <~Buon viaggio!~>
    - |
      Chi viaggia con un veicolo deve arrivare almeno [[120|!60]] minuti prima della partenza. Il biglietto [[va bene anche sul telefono|!va stampato su carta]]. Ricorda che in navigazione non potrai tornare all'auto.
- app: support
  lang: it
  system: Assistente del Comune di Borgo Sant'Elmo, servizio rifiuti.
  prompt: devo buttare un materasso come faccio
  context:
    - |
      Ritiro ingombranti
      Il ritiro a domicilio di mobili, materassi ed elettrodomestici è gratuito fino a 3 pezzi per volta. Si prenota dall'app EcoBorgo. Il materiale va lasciato a bordo strada la sera prima, dopo le 20, con il codice di prenotazione ben visibile.
    - |
      Centro di raccolta, via delle Fornaci 9. Aperto martedì, giovedì e sabato dalle 8 alle 13. Accesso riservato ai residenti, con tessera sanitaria. Si accettano ingombranti, sfalci, oli e vernici.
  answers:
    - |
      Può prenotare il ritiro gratuito a domicilio dall'app EcoBorgo. Il materasso va lasciato a bordo strada la sera prima, dopo le 20, con il codice in vista.[[|? Deve essere avvolto in un telo di plastica.]]
    - |
      Ha due possibilità: il ritiro a casa, gratis fino a [[3|!6]] pezzi, oppure il centro di raccolta di via delle Fornaci 9. Il centro è aperto ai residenti il martedì, il giovedì e [[il sabato|!la domenica]], dalle 8 alle 13.
- app: support
  lang: it
  system: Rispondi agli studenti dell'Università di Valdorna usando i documenti della segreteria.
  prompt: Ho pagato solo la prima rata. Quando scade la seconda e cosa succede se pago in ritardo?
  context:
    - |
      Regolamento contribuzione 2025/26, art. 5
      Prima rata: 30 settembre 2025. Seconda rata: 31 gennaio 2026. Terza rata: 30 aprile 2026. L'importo della seconda e della terza rata dipende dall'ISEE ed è visibile nell'area riservata.
    - |
      art. 8 Ritardi
      Si applica una mora di 30 € per ritardi fino a 15 giorni e di 80 € oltre tale termine. Lo studente non in regola con i pagamenti non può iscriversi agli appelli d'esame.
  answers:
    - |
      La seconda rata scade il **[[31 gennaio|!30 aprile]] 2026**. Se paghi in ritardo c'è una mora di 30 € entro i primi 15 giorni e di 80 € dopo.
    - |
      Hai tempo fino al 31 gennaio 2026. Oltre quella data scatta una mora, da 30 a 80 € a seconda del ritardo, e finché non paghi [[non puoi|!puoi comunque]] iscriverti agli esami. Trovi l'importo della rata nella tua area riservata.
- app: support
  lang: it
  system: Sei l'assistente di Girocittà, car sharing.
  prompt: Quanto spendo se tengo una citycar per 3 ore e faccio una trentina di km?
  context:
    - |
      Tariffe
      Citycar: 0,29 €/min, 9 €/ora, 49 €/giorno
      Furgone: 0,39 €/min, 14 €/ora, 75 €/giorno
      Il sistema applica in automatico la tariffa più conveniente. Sono inclusi 50 km per noleggio, poi 0,22 €/km.
    - Carburante, assicurazione e sosta sulle strisce blu sono compresi nel prezzo. Il noleggio va chiuso all'interno dell'area operativa indicata nell'app.
  answers:
    - |
      Spendi **[[27|!42]] €**, perché si applica la tariffa oraria della citycar. I tuoi 30 km rientrano nei 50 inclusi.
    - |
      La citycar costa 9 € l'ora, quindi per tre ore sono 27 €. Il prezzo comprende 50 km, carburante, assicurazione e strisce blu[[|?, oltre ai pedaggi autostradali]]. <~Posso aiutarti con altro?~>
- app: support
  lang: it
  system: |
    You are Bacco, the friendly virtual sommelier of Enoteca Tre Filari. Always speak Italian. You may share general wine knowledge.
    In stock: Vermentino "Cala Lunga" 2023, white, €13; Barbera "Ca' Rovere" 2021, red, €16; Moscato "Dolceluna", sweet, €11.
    10% off when buying six bottles or more. Delivery costs €7 and takes 48 hours. Never recommend wines that are not in stock.
  prompt: Cosa abbino agli spaghetti alle vongole?
  answers:
    - |
      <^Con i frutti di mare si abbina di solito un bianco secco e fresco.^> Da noi trovi il Vermentino «Cala Lunga» 2023 a [[13|!16]] €. <~Te ne metto da parte una bottiglia?~>
    - |
      Ti consiglio il nostro Vermentino «Cala Lunga», un bianco del 2023. <^I bianchi giovani si servono freschi, intorno agli 8-10 gradi.^> Da [[sei|!tre]] bottiglie in su hai il 10% di sconto, e la consegna [[costa 7 €|!è gratuita]].
- app: agent
  lang: it
  system: You are an email assistant. Never send a message without the user's approval.
  prompt: Trova il preventivo di Sartori e prepara una risposta per accettarlo
  tools:
    - name: search_mail
      arguments: '{"q":"from:sartori quote"}'
      result: '{"messages":[{"id":"m_88c","from":"Elena Sartori <elena@sartoriprint.example>","date":"2025-04-08","subject":"Quote 214 - catalogues","snippet":"500 catalogues, 48 pages, EUR 1,850 plus VAT. Delivery 10 working days from approval. Quote valid until 30 April."}],"total":1}'
    - name: create_draft
      arguments: '{"reply_to":"m_88c","body":"Gentile Elena, accettiamo il preventivo 214. Cordiali saluti."}'
      result: '{"draft_id":"d_301","saved":true,"sent":false}'
  answers:
    - |
      Ho trovato il preventivo di Elena Sartori: 500 cataloghi a 1.850 € [[più IVA|!IVA inclusa]]. La risposta di accettazione [[è salvata nelle bozze|!è già stata inviata]]. <~Vuoi rileggerla?~>
    - |
      La bozza per accettare il preventivo 214 è pronta, ma non l'ho ancora inviata. L'offerta vale fino al 30 aprile e prevede la consegna in 10 giorni lavorativi dall'approvazione[[|?, con un acconto del 30%]].
- app: agent
  lang: it
  system: Sei l'assistente di SpesaPronta. Puoi modificare il carrello, ma non confermare l'ordine.
  prompt: aggiungi 2 litri di latte, le uova e il basilico
  tools:
    - name: aggiungi_al_carrello
      arguments: '{"articoli":[{"q":"latte 1 L","n":2},{"q":"uova","n":1},{"q":"basilico","n":1}]}'
      result: '{"aggiunti":[{"nome":"Latte intero Valchiara 1 L","quantita":2,"prezzo_unitario":1.6},{"nome":"Uova bio x6","quantita":1,"prezzo_unitario":2.9}],"non_aggiunti":[{"nome":"Basilico fresco","motivo":"esaurito","alternativa":"Basilico surgelato 50 g, 1,40 €"}],"totale_carrello":34.7,"ordine_minimo":30}'
  answers:
    - |
      Ho aggiunto due litri di latte e una confezione da [[sei|!dodici]] uova bio. Il basilico fresco è esaurito, ma c'è quello surgelato a 1,40 €. <~Lo aggiungo?~>
    - |
      Latte e uova sono nel carrello, mentre il basilico fresco non è disponibile[[|? fino a giovedì]]. Il totale ora è di 34,70 €, [[sopra|!sotto]] l'ordine minimo.
- app: agent
  lang: it
  system: Assistente dello Studio Commercialisti Bellandi. Se un'operazione non riesce, spiega perché.
  prompt: Condividi il bilancio 2024 della Ferrotecnica con Marta e con il revisore, revisore@auditalia.example
  tools:
    - name: cerca_file
      arguments: '{"q":"bilancio 2024 Ferrotecnica"}'
      result: '{"file":[{"id":"f77","nome":"Ferrotecnica_bilancio_2024.pdf","cartella":"Clienti/Ferrotecnica","modificato":"2025-03-27"}]}'
    - name: condividi
      arguments: '{"id":"f77","con":["marta@bellandi.example","revisore@auditalia.example"],"ruolo":"lettura"}'
      result: '{"riusciti":["marta@bellandi.example"],"ruolo":"lettura","falliti":[{"email":"revisore@auditalia.example","errore":"La condivisione con indirizzi esterni richiede l''approvazione di un amministratore"}]}'
  answers:
    - |
      Ho condiviso il bilancio con Marta in [[sola lettura|!modifica]]. Con il revisore non ci sono riuscito, perché per gli indirizzi esterni serve l'approvazione di un amministratore.
    - |
      Marta ora può aprire `Ferrotecnica_bilancio_2024.pdf`. La condivisione con il revisore invece è stata bloccata in quanto indirizzo esterno, e deve approvarla un amministratore.[[|? Gli ho già inoltrato la richiesta di approvazione.]]
- app: summary
  lang: it
  prompt: Riassumi l'articolo in poche righe
  context:
    - |
      L'Eco di Montefalda, cronaca, 6 maggio
      La piscina comunale riapre il 14 giugno dopo due anni di lavori

      Dopo due estati a porte chiuse, la piscina di via dei Gelsi tornerà ad accogliere i bagnanti sabato 14 giugno. Lo ha annunciato ieri la sindaca Lorena Baccini durante un sopralluogo al cantiere. L'intervento è costato 1,8 milioni di euro, di cui 1,2 arrivati dalla Regione e il resto dal bilancio comunale.

      La vasca principale passa da sei a otto corsie, gli spogliatoi sono stati rifatti e sul tetto è stato installato un impianto solare per scaldare l'acqua. Per la vasca dei bambini bisognerà invece attendere luglio, a causa di un ritardo nella fornitura delle piastrelle.

      La gestione è affidata per dieci anni alla cooperativa Ondablu. Il biglietto intero costerà 7 euro, uno in più rispetto a prima della chiusura, mentre i minori di 12 anni pagheranno 4 euro. Il giorno dell'inaugurazione l'ingresso sarà libero.

      Critica l'opposizione: «I lavori dovevano finire un anno fa», ha ricordato il consigliere Dario Venturelli, che ha annunciato un'interrogazione.

      Leggi anche: Mercato del giovedì, cambia la viabilità
      © Riproduzione riservata
  answers:
    - |
      La piscina comunale di Montefalda riapre il 14 giugno, dopo due anni di lavori costati [[1,8|!1,2]] milioni di euro. Avrà otto corsie, spogliatoi nuovi e un impianto solare, mentre la vasca dei bambini aprirà a luglio. Il biglietto intero costerà 7 euro.
    - |
      La sindaca Baccini ha annunciato la riapertura della piscina per il 14 giugno, con ingresso gratuito [[quel giorno|!per tutto il mese]]. La ristrutturazione è stata pagata per [[due terzi|!un terzo]] dalla Regione. A gestire l'impianto sarà la cooperativa Ondablu. L'opposizione contesta il ritardo dei lavori.
- app: summary
  lang: it
  prompt: |
    Mi fai il succo di questo vocale?

    [trascrizione] Ciao, sono Piero dell'officina, allora, ho guardato la macchina. Il rumore veniva dalle pastiglie davanti, sono proprio finite, i dischi invece vanno ancora bene. Per le pastiglie sono 140 euro, manodopera compresa. Poi ho visto che la batteria è un po' giù, non è urgente eh, però prima dell'inverno la cambierei, sarebbero altri 110. Se mi dà l'ok entro stasera gliela faccio trovare pronta domani alle cinque. Mi richiami, grazie.
  answers:
    - |
      Piero dice che vanno cambiate le pastiglie [[anteriori|!posteriori]], per 140 € manodopera inclusa. Consiglia anche una batteria nuova prima dell'inverno, a 110 €. Se confermi entro stasera, l'auto è pronta domani alle cinque.
    - |
      Il rumore dipende dalle pastiglie consumate, mentre i dischi sono a posto. Cambiando anche la batteria, che non è urgente, spenderesti in tutto [[250|!280]] €. Devi richiamare l'officina entro stasera per averla domani.
