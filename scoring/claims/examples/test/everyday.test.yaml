- app: support
  lang: de
  system: You are the support assistant for Tonvik audio products. Reply in the customer's language.
  prompt: Der linke Ohrhörer verbindet sich nicht mehr. Wie setze ich die Dinger zurück?
  context:
    - |
      Tonvik Buds 2 - Factory reset
      Put both earbuds in the charging case and leave the lid open. Hold the button on the back of the case for 10 seconds, until the light flashes white. Remove "Tonvik Buds 2" from your phone's Bluetooth list and pair again. A reset erases your custom EQ settings.
    - |
      Status light: green = charged, amber = charging, red = battery below 10%. If one earbud does not charge, wipe its contacts with a dry cotton swab. Do not use alcohol or water.
  answers:
    - |
      Leg beide Ohrhörer ins Ladecase und lass den Deckel [[offen|!geschlossen]]. Halte die Taste auf der Rückseite 10 Sekunden gedrückt, bis das Licht weiß blinkt. Danach löschst du die Buds aus der Bluetooth-Liste und koppelst sie neu.
    - |
      Zum Zurücksetzen drückst du bei eingelegten Hörern und offenem Deckel zehn Sekunden die Taste am Case, bis die LED [[weiß|!rot]] blinkt. Entferne sie anschließend in den Bluetooth-Einstellungen und verbinde sie erneut. Deine eigenen EQ-Einstellungen [[gehen dabei verloren|!bleiben dabei erhalten]]. <~Sag Bescheid, ob es geklappt hat!~>
- app: support
  lang: de
  history:
    - Hallo, ich nutze Skizzo Pro im Jahresabo.
    - Hallo! Wie kann ich dir dabei helfen?
  prompt: Wenn ich jetzt kündige, sind meine Dateien dann weg?
  context:
    - |
      Cancelling Skizzo Pro
      Cancel under Account > Billing. You keep Pro features until the end of the period you have paid for, and then your account moves to the Free plan. We never delete your files because of a downgrade. On Free you can edit your 3 most recent projects; the others become read-only and can still be exported as PDF or PNG.
    - Yearly plans can be refunded within 14 days of purchase. Deleting your account is permanent and removes all projects after 30 days.
  answers:
    - |
      Nein, deine Dateien bleiben erhalten. Du behältst Pro bis zum Ende des bezahlten Zeitraums und wechselst dann in den Gratis-Tarif. Dort kannst du die [[drei|!zehn]] neuesten Projekte weiter bearbeiten.
    - |
      <~Keine Sorge!~> Durch die Kündigung wird nichts gelöscht. Im Free-Tarif sind alle Projekte außer den drei neuesten [[schreibgeschützt|!nach 30 Tagen gesperrt]], lassen sich aber noch als PDF oder PNG exportieren.[[|? Dein Abo kannst du stattdessen auch pausieren.]]
- app: agent
  lang: de
  system: Du bist der Retourenassistent von Nordfaden Mode.
  prompt: Ich möchte die Jacke aus Bestellung 660412 zurückschicken, die Mütze behalte ich.
  tools:
    - name: bestellung_abrufen
      arguments: '{"nr":"660412"}'
      result: '{"nr":"660412","zugestellt":"2025-11-04","positionen":[{"pos":1,"artikel":"Steppjacke Fjara, oliv, M","preis":129.0},{"pos":2,"artikel":"Wollmütze, grau","preis":24.0}],"zahlart":"Kreditkarte"}'
    - name: retoure_anlegen
      arguments: '{"nr":"660412","pos":[1]}'
      result: '{"retoure":"RT-18855","etikett_gesendet_an":"j.wendler@post.example","porto":0,"einsenden_bis":"2025-12-04","erstattung":129.0,"hinweis":"Erstattung auf die ursprüngliche Zahlart nach Wareneingang"}'
  answers:
    - |
      Ich habe die Retoure für die Steppjacke angelegt und das Etikett an j.wendler@post.example geschickt. Sobald die Jacke bei uns ist, erstatten wir [[129|!153]] € auf Ihre Kreditkarte.
    - |
      Ihre Rücksendung ist unter der Nummer [[RT-18855|!RT-18585]] angemeldet. Bitte schicken Sie die Jacke bis zum [[4. Dezember|!4. November]] ein, das Porto ist für Sie kostenlos. <~Kann ich sonst noch etwas für Sie tun?~>
- app: agent
  lang: de
  system: You are the IT helpdesk agent at Halden Logistik. Respond in German. You can look up devices and open tickets, but you cannot order hardware yourself.
  prompt: Mein Laptop-Akku hält nur noch 40 Minuten. Kannst du ein Ticket aufmachen?
  tools:
    - name: get_user_device
      arguments: '{"user":"b.oezkan"}'
      result: '{"asset":"NB-2291","model":"Corvo Book 14","battery_health_pct":38,"under_warranty":true,"warranty_end":"2026-03-31"}'
    - name: create_ticket
      arguments: '{"asset":"NB-2291","summary":"Battery lasts 40 minutes, replacement needed"}'
      result: '{"key":"IT-5173","status":"open","priority":"medium","queue":"Workplace Hardware","assignee":null,"first_response_within":"1 business day"}'
  answers:
    - |
      Ich habe das Ticket **IT-5173** mit [[mittlerer|!hoher]] Priorität angelegt. Das Hardware-Team meldet sich innerhalb eines Arbeitstags.[[|? Ein Leihgerät liegt am Empfang für dich bereit.]]
    - |
      Dein Ticket IT-5173 ist erstellt. Der Akkuzustand liegt nur noch bei 38 %, und das Gerät [[hat noch bis Ende März 2026 Garantie|!ist seit Ende März aus der Garantie]].
- app: summary
  lang: de
  prompt: Was ist neu in der Version? Kurz auf Deutsch bitte.
  context:
    - |
      Plannix 5.4 release notes (9 April 2025)
      New: Timeline view is now available on all plans. Tasks can repeat on custom schedules.
      Improved: Large boards load about 40% faster. The attachment limit has been raised from 25 MB to 100 MB.
      Fixed: Reminders were sent twice on Android. CSV export dropped umlauts.
      Deprecated: API v1 will be switched off on 30 September 2025. Please migrate to v2 before then.
  answers:
    - |
      Plannix 5.4 bringt die Zeitleiste für [[alle Tarife|!den Business-Tarif allein]] und frei einstellbare Wiederholungen für Aufgaben. Große Boards laden rund 40 % schneller, und Anhänge dürfen jetzt 100 MB groß sein. Die API v1 wird am 30. September 2025 abgeschaltet.
    - |
      Neu sind die Timeline-Ansicht in allen Tarifen und individuell wiederkehrende Aufgaben[[|? sowie ein Dunkelmodus]]. Das Limit für Anhänge wurde [[vervierfacht|!verdoppelt]]. Behoben sind doppelte Erinnerungen unter Android und fehlende Umlaute im CSV-Export.
- app: support
  lang: es
  system: You are the help assistant for Facturia Cloud. Reply in the customer's language.
  prompt: Somos 4 personas en el despacho. ¿Qué plan necesitamos y cuánto sale?
  context:
    - |
      # Plans and pricing (VAT not included)
      | Plan | Monthly price | Users | Invoices per month | Bank sync |
      |---|---|---|---|---|
      | Solo | €9 | 1 | 30 | No |
      | Team | €24 | up to 5 | 300 | Yes |
      | Firm | €59 | up to 20 | Unlimited | Yes |
    - |
      All plans start with a 14-day free trial. No card is required. If you pay yearly you get two months free. You can upgrade at any time; downgrades take effect at the next renewal.
    - |
      Inviting colleagues: open Settings > People and enter their email address. Invitations expire after 7 days. Last updated 3 Feb 2025.
  answers:
    - |
      Para cuatro personas os basta el plan **Team**, que admite hasta 5 usuarios y cuesta [[24|!59]] € al mes más IVA. Incluye 300 facturas mensuales y sincronización bancaria.[[|? También incluye una sesión de formación con un asesor.]]
    - |
      El plan que encaja es Team, por 24 € al mes [[sin IVA|!con IVA incluido]]. Si pagáis por años, os ahorráis dos mensualidades. Además, podéis probarlo gratis durante [[14|!7]] días sin dar una tarjeta. <~¿Quieres que te explique cómo invitar al equipo?~>
- app: support
  lang: es
  prompt: Mi lavavajillas marca E4 y no arranca
  context:
    - |
      Dovrin DW-60 user manual, p. 27, Error codes
      E1: Door not closed. Push the door until it clicks.
      E3: Not draining. Clean the filter and check the drain hose.
      E4: No water intake. Make sure the tap is fully open and the inlet hose is not kinked. Then switch the machine off for 2 minutes and restart.
      E7: Heater fault. Contact service.
    - |
      If a code returns after you have followed these steps, book a technician at dovrin.example/service. Repairs are free during the 3-year warranty. Do not remove the side panels.
  answers:
    - |
      El código E4 indica que [[no está entrando agua|!el aparato no desagua]]. Comprueba que el grifo esté abierto del todo y que la manguera de entrada no esté doblada. Después, apágalo durante 2 minutos y vuelve a encenderlo.
    - |
      <~Prueba con estos pasos:~>
      1. Abre por completo la llave del agua.
      2. Revisa que la manguera de entrada no tenga dobleces.
      3. Apaga el lavavajillas [[dos|!quince]] minutos y reinícialo.

      Si el error vuelve, pide un técnico en [[dovrin.example/service|!dovrin.example/averias]].
- app: agent
  lang: es
  system: Eres el agente de pedidos de Librería Tinta Norte.
  prompt: Dónde está mi pedido TN-48213?
  tools:
    - name: consultar_pedido
      arguments: '{"pedido":"TN-48213"}'
      result: '{"pedido":"TN-48213","estado":"enviado","articulos":[{"titulo":"El faro de sal","uds":1},{"titulo":"Cocina de invierno","uds":1}],"total_eur":41.8,"transportista":"Rapidel","seguimiento":"RD7720915ES","notas":null}'
    - name: seguimiento_envio
      arguments: '{"codigo":"RD7720915ES"}'
      result: '{"eventos":[{"fecha":"2025-03-10 17:42","texto":"Recogido en origen","lugar":"Bilbao"},{"fecha":"2025-03-11 06:15","texto":"Llegada a centro de reparto","lugar":"Valencia"}],"entrega_prevista":"2025-03-12","franja":"09:00-14:00"}'
  answers:
    - |
      Tu pedido ya está en el centro de reparto de [[Valencia|!Bilbao]]. La entrega está prevista para el 12 de marzo, entre las 9:00 y las 14:00.
    - |
      El pedido TN-48213 va de camino con Rapidel y debería llegarte el [[12|!11]] de marzo. El número de seguimiento es **[[RD7720915ES|!RD7739015ES]]**. <~¿Puedo ayudarte en algo más?~>
- app: agent
  lang: es
  system: You are the data assistant of Alfar Hogar, a homeware chain. You have read-only access to the sales database. Give amounts in euros and answer in the user's language.
  prompt: ¿Cómo fueron las ventas de abril por tienda?
  tools:
    - name: run_sql
      arguments: '{"query":"SELECT store, SUM(total) AS revenue_eur, COUNT(*) AS orders FROM sales WHERE month = ''2025-04'' GROUP BY store ORDER BY revenue_eur DESC"}'
      result: |
        store      | revenue_eur | orders
        -----------+-------------+-------
        Sevilla    |    48200.00 |    910
        Granada    |    35600.00 |   1024
        Cadiz      |    21200.00 |    488
        (3 rows)
        Time: 41.207 ms
        Source: reporting replica, refreshed 2025-05-02 03:00 UTC
  answers:
    - |
      En abril las tres tiendas facturaron [[105.000|!115.000]] € en total. Sevilla fue la primera con 48.200 €, seguida de Granada (35.600 €) y Cádiz (21.200 €). La que más pedidos tuvo fue [[Granada|!Sevilla]].
    - |
      <~Estas son las ventas de abril:~>
      - **Sevilla:** 48.200 € en 910 pedidos
      - **Granada:** 35.600 € en 1.024 pedidos
      - **Cádiz:** 21.200 € en [[488|!648]] pedidos
- app: summary
  lang: es
  prompt: Qué dice este correo? Resúmelo en español
  context:
    - |
      From: Hannah Brightwell <hannah@corvane.example>
      Subject: PO 7741 - revised shipping date

      Hi Mateo,

      Unfortunately one of our kilns was down for repairs last week, so we can't ship all 2,000 mugs on 6 October as planned. We'll send 1,200 on that date and the remaining 800 on 20 October. We will cover the freight for the second shipment. Prices stay the same.

      Could you confirm by Friday that a split delivery works for you?

      Best,
      Hannah
      Corvane Ceramics
  answers:
    - |
      Hannah avisa de que el pedido llegará en dos partes por [[la reparación de un horno|?una huelga de transportistas]]. Enviarán 1.200 tazas el 6 de octubre y las 800 restantes el día 20. Te pide que confirmes a más tardar el viernes si te va bien.
    - |
      Corvane Ceramics no puede mandar las 2.000 tazas de una vez, y [[800|!1.200]] se retrasan al 20 de octubre. El transporte de ese segundo envío [[lo pagan ellos|!lo pagas tú]] y los precios no cambian. <~¿Quieres que redacte una respuesta?~>
- app: support
  lang: fr
  system: You are the support bot for Keyhaven, a password manager. Answer in the user's language, using the articles.
  prompt: j'ai changé de téléphone et je n'ai plus mes codes de double authentification, je fais comment
  context:
    - |
      KB-114 Lost access to your authenticator
      On the sign-in screen, choose "Use a recovery code" and enter one of the 10 codes you saved when you turned on two-step login. Each code works once. After signing in, go to Settings > Security to link your new phone.
      No recovery codes? Write to recovery@keyhaven.example from your account's email address. For your safety there is a 72-hour waiting period before we turn off two-step login.
    - |
      KB-102 Forgotten master password
      We never store your master password and cannot reset it. If you set up an emergency contact, they can request access to your vault, which is granted after 7 days unless you decline. Members of a Business plan can ask their administrator to reset the account.
    - |
      KB-131 Moving to a new device
      Your vault syncs automatically. Install the app, sign in, and your items will appear within a few minutes. Free accounts can be signed in on 2 devices at a time; Premium accounts have no limit. Remove old devices under Settings > Devices. Was this article helpful? 412 of 450 said yes.
  answers:
    - |
      Sur l'écran de connexion, choisissez « Use a recovery code » et saisissez l'un de vos codes de récupération. Vous pourrez ensuite associer votre nouveau téléphone dans **Settings > Security**. Si vous n'avez plus ces codes, écrivez à [[recovery@keyhaven.example|!securite@keyhaven.example]] depuis l'adresse de votre compte.
    - |
      Le plus simple est d'utiliser l'un des 10 codes de secours enregistrés à l'activation, chacun étant [[à usage unique|!réutilisable]]. À défaut, notre équipe peut désactiver la double authentification après un délai de [[72 heures|!7 jours]]. <~Avez-vous encore ces codes ?~>
- app: support
  lang: fr
  prompt: Vous livrez au Québec ? C'est combien pour une commande de 60 $ ?
  context:
    - |
      Tamarack Tea Co. - Shipping
      We ship to every Canadian province. Standard shipping is $8.95 and takes 3-6 business days; it is free on orders of $75 or more. Express shipping is $17.50 and takes 1-2 business days. Orders to the territories are charged a flat $24.
    - |
      Orders placed before 1 pm Eastern leave our warehouse the same business day. You'll get a tracking link by email once your parcel has shipped. We don't currently ship outside Canada.
  answers:
    - |
      Oui, nous livrons au Québec. Pour une commande de 60 $, la livraison standard [[coûte 8,95 $|!est gratuite]] et prend de 3 à 6 jours ouvrables.
    - |
      Nous desservons toutes les provinces canadiennes, avec un tarif standard de 8,95 $ ou un tarif express de [[17,50|!24]] $. Il vous manque [[15|!25]] $ pour profiter de la livraison standard gratuite. <~Puis-je vous aider pour autre chose ?~>
- app: agent
  lang: fr
  system: Tu es l'assistant RH de Verdalis. Tu peux consulter les soldes et déposer des demandes d'absence. Tutoie les salariés. Salarié connecté, Karim Bellanger.
  prompt: Pose-moi des congés du 7 au 11 juillet stp
  tools:
    - name: solde_conges
      arguments: '{"matricule":"V0412"}'
      result: '{"conges_payes":18,"rtt":4,"unite":"jours ouvrés","periode":"2025-2026","mis_a_jour":"2025-06-02"}'
    - name: creer_demande
      arguments: '{"type":"CP","debut":"2025-07-07","fin":"2025-07-11"}'
      result: '{"id":"ABS-7306","jours_decomptes":5,"statut":"en attente de validation","valideur":"Sophie Marchandet","notification_envoyee":true,"solde_apres_validation":13,"commentaire":null}'
  answers:
    - |
      Ta demande de congés du 7 au 11 juillet est enregistrée. Elle [[attend la validation de|!a été validée par]] Sophie Marchandet. Il te restera ensuite 13 jours de congés payés.
    - |
      J'ai posé [[5|!4]] jours de congés payés sous la référence ABS-7306, et la demande est partie en validation.[[|? J'ai aussi programmé ton message d'absence.]] <~Besoin d'autre chose ?~>
- app: agent
  lang: fr
  prompt: Quelles factures clients sont en retard ?
  system: Tu es l'assistant comptable de l'Atelier Brunoy. Date du jour, 10 octobre 2025.
  tools:
    - name: lister_factures
      arguments: '{"statut":"echue"}'
      result: '{"factures":[{"numero":"F-2025-081","client":"Hôtel des Glycines","montant_ttc":2400.0,"echeance":"2025-08-31","relances":2},{"numero":"F-2025-094","client":"Cabinet Perrault-Diaz","montant_ttc":860.0,"echeance":"2025-09-20","relances":1},{"numero":"F-2025-102","client":"Boulangerie Fayolle","montant_ttc":340.0,"echeance":"2025-10-05","relances":0}],"devise":"EUR","page":1,"pages":1}'
  answers:
    - |
      Trois factures sont en retard, pour un total de **[[3 600|!3 260]] € TTC**. La plus ancienne est celle de l'Hôtel des Glycines, échue le 31 août. <~Souhaitez-vous que je prépare des relances ?~>
    - |
      <~Voici les factures échues :~>
      - Hôtel des Glycines : 2 400 €, déjà relancé deux fois
      - Cabinet Perrault-Diaz : [[860|!340]] €, relancé une fois
      - Boulangerie Fayolle : 340 €, [[pas encore relancée|!déjà relancée]]
- app: summary
  lang: fr
  system: Summarise product reviews for shoppers in two or three sentences, in the language of the request.
  prompt: Qu'en pensent les acheteurs ?
  context:
    - "Aerlo Mini air purifier. Average 4.2 out of 5 from 318 reviews."
    - "5/5 - So quiet on night mode that I forget it's on. My hay fever is much better."
    - "4/5 - Does a good job in a small bedroom. Replacement filters are pricey at €35 each."
    - "3/5 - Works fine but the app keeps losing the wifi connection."
    - "5/5 - Compact, silent, and cooking smells are gone in twenty minutes."
  answers:
    - |
      L'Aerlo Mini obtient [[4,2|!4,7]] sur 5 pour 318 avis. Les acheteurs apprécient surtout son silence et son efficacité. Les reproches portent sur le prix des filtres et sur [[la connexion de l'application|?la longueur du câble]].
    - |
      Les avis sont plutôt positifs : l'appareil est jugé compact, discret et efficace contre les odeurs de cuisine. Un client trouve toutefois les filtres de rechange [[chers|!bon marché]], à 35 € pièce.
- app: support
  lang: it
  system: You are the help assistant of Payolo, a card reader for small shops. Answer in the merchant's language.
  prompt: Quando mi arrivano sul conto gli incassi? E che commissione pago?
  context:
    - |
      Payouts
      Card payments are paid out to your bank account within 2 business days. There is no charge for standard payouts. Instant payouts arrive within minutes, including at weekends, and cost an extra 0.5%. Your very first payout may take up to 7 days while we verify your business.
    - |
      Fees (Italy)
      | Payment type | Fee |
      |---|---|
      | In person, card reader | 1.4% |
      | Payment link | 2.2% |
      | Refund | Free |
      There is no monthly fee and no minimum term.
    - |
      Changing your bank account
      Go to Profile > Bank details and enter the new IBAN. The account must be in the name of the business or its owner. Payouts are paused for 48 hours after a change. We will send a confirmation code to your registered phone number before the
    - |
      Monthly statements are available on the 3rd of each month under Reports. You can download them as PDF or CSV, or give your accountant read-only access. Related articles: Receipts, Tips, Chargebacks.
  answers:
    - |
      Gli incassi arrivano sul conto entro [[2|!5]] giorni lavorativi, anche se per il primo accredito possono servire fino a 7 giorni. La commissione è dell'1,4% con il lettore e del 2,2% con i link di pagamento. Non c'è alcun canone mensile.
    - |
      - **Accredito standard:** è gratuito e arriva entro due giorni lavorativi.
      - **Accredito istantaneo:** arriva in pochi minuti, [[anche nel|!tranne che nel]] fine settimana, con lo 0,5% in più.
      - **Commissione:** paghi [[l'1,4%|!il 2,2%]] sui pagamenti con il lettore.
- app: support
  lang: it
  history:
    - Buongiorno, ho una Cremalta Uno
    - Buongiorno! Mi dica pure qual è il problema.
  prompt: Lampeggia una spia arancione, cosa vuol dire?
  context:
    - |
      Cremalta Uno - Indicator lights
      Steady white: ready. Flashing blue: water tank empty. Flashing orange: descaling needed. Steady red: grounds container full.
    - |
      Descaling takes about 25 minutes. Pour one sachet of Cremalta descaler into the tank with 1 litre of water, then hold both cup buttons for 5 seconds. When the cycle ends, run one full tank of fresh water through. Never use vinegar, as it damages the seals.
  answers:
    - |
      La spia arancione lampeggiante indica che [[la macchina va decalcificata|!il serbatoio dell'acqua è vuoto]]. Versi nel serbatoio una bustina di decalcificante con un litro d'acqua e tenga premuti i due tasti tazza per 5 secondi. Alla fine risciacqui con un serbatoio di acqua pulita.
    - |
      È il segnale che serve la decalcificazione, un ciclo di circa [[25|!45]] minuti. Usi il decalcificante Cremalta ed eviti l'aceto, che rovina le guarnizioni. <~Vuole che la guidi passo passo?~>
- app: agent
  lang: it
  system: Sei l'assistente di Lumenia Energia. Cliente autenticato, Giulio Ferrandi.
  prompt: Vi mando l'autolettura del gas, 4872. E l'ultima bolletta risulta pagata?
  parallel: true
  tools:
    - name: invia_autolettura
      arguments: '{"fornitura":"gas","valore":4872}'
      result: '{"esito":"accettata","lettura_precedente":4790,"lettura_attuale":4872,"unita":"mc","usata_nella_bolletta_di":"marzo 2025"}'
    - name: ultima_bolletta
      arguments: '{"fornitura":"gas"}'
      result: '{"numero":"G-250117","importo_eur":138.6,"scadenza":"2025-02-10","stato":"pagata","data_pagamento":"2025-02-07","metodo":"addebito su conto","note":null}'
  answers:
    - |
      Ho registrato la lettura 4872, che verrà usata nella bolletta di marzo. L'ultima bolletta, da 138,60 €, risulta pagata il [[7|!10]] febbraio.
    - |
      L'autolettura è stata accettata: dalla precedente hai consumato [[82|!92]] mc. La bolletta G-250117 [[è già stata saldata|!è ancora da saldare]] con addebito sul conto.
- app: agent
  lang: it
  prompt: Che tempo fa a Trento nel weekend? Vorrei fare un'escursione
  tools:
    - name: previsioni
      arguments: '{"localita":"Trento","giorni":["sabato","domenica"]}'
      result: '{"localita":"Trento","aggiornato":"2025-09-18T07:00","giorni":[{"giorno":"sabato 20 settembre","cielo":"sereno","min_c":12,"max_c":24,"prob_pioggia":5,"vento_kmh":8,"allerta":null},{"giorno":"domenica 21 settembre","cielo":"temporali dal pomeriggio","min_c":13,"max_c":19,"prob_pioggia":80,"vento_kmh":26,"allerta":"gialla"}],"fonte":"meteovalli.example"}'
  answers:
    - |
      Il giorno migliore per l'escursione è [[sabato|!domenica]], con cielo sereno e temperature tra 12 e 24 °C. Per l'altro giorno del weekend sono previsti temporali dal pomeriggio.
    - |
      Sabato a Trento ci sarà il sole, con una massima di [[24|!19]] gradi. Domenica invece la probabilità di pioggia sale all'80% e c'è un'allerta [[gialla|!arancione]]. <~Vuoi qualche idea per il percorso?~>
- app: summary
  lang: it
  system: Summarise meeting notes in Italian for the sales team.
  prompt: Com'è andata la call con Norrby?
  context:
    - |
      Call with Norrby Outdoor, 11 March. Present: Freja Lund (purchasing, Norrby), Davide Corsini (us).
      - Happy with the pilot; 25 of 30 store managers used the app weekly.
      - Want to roll out to 120 licences from May.
      - Asked for 15% discount. Davide offered 10% with a two-year contract. No agreement yet.
      - Their IT needs single sign-on before rollout.
      Next: Davide sends a revised offer by 14 March. Follow-up call on 21 March.
  answers:
    - |
      Norrby è soddisfatta del progetto pilota e vuole passare a 120 licenze da maggio. Sullo sconto [[non c'è ancora un accordo|!è stato raggiunto un accordo]]: loro chiedono il 15%, Davide ha offerto il 10% con un contratto biennale. La prossima call è il 21 marzo.
    - |
      Il pilota è andato bene, con 25 responsabili di negozio su 30 attivi ogni settimana. Prima di estendere l'app, il loro reparto IT richiede [[il single sign-on|?un audit di sicurezza]]. Davide invierà una nuova offerta entro il [[14|!21]] marzo.
- app: support
  lang: ja
  system: You are the support assistant for Formlet, an online form builder. Reply in the user's language.
  prompt: 回答をCSVで出力したら文字化けしました。どうすればいいですか？
  context:
    - |
      Exporting responses
      Open your form, go to Responses > Export and choose CSV or XLSX. CSV files are encoded in UTF-8. If Japanese or other non-Latin text looks garbled in your spreadsheet app, tick "Add BOM" before exporting, or choose XLSX instead. Both formats are available on every plan. Shift_JIS is not supported.
    - |
      Exports of more than 10,000 responses are prepared in the background and sent to you as an email link, which expires after 24 hours. Uploaded files are not included in the export; download them separately as a ZIP from the Files tab.
    - |
      Dates in exports use the time zone set in Workspace settings. The default is UTC. Changing the time zone affects future exports only and does not alter the stored
  answers:
    - |
      Responses > Export で **Add BOM** [[にチェックを入れて|!のチェックを外して]]から、もう一度出力してください。XLSX形式で出力する方法もあります。
    - |
      CSVは[[UTF-8|!Shift_JIS]]で出力されるため、表計算ソフトによっては日本語が文字化けすることがあります。「Add BOM」を有効にするか、XLSX形式をお選びください。どちらの形式も[[すべてのプランで|!有料プランに限り]]ご利用いただけます。
- app: support
  lang: ja
  history:
    - 機種変更をする予定です
    - かしこまりました。どのような点がご不明でしょうか？
  prompt: ゲームのデータは引き継げますか？iPhoneからAndroidです
  context:
    - |
      Starfarm Story - Moving to a new device
      On your old device, open Menu > Account > Issue transfer code. On the new device, tap "Transfer data" on the title screen and enter the code. Codes are valid for 14 days and can be used once.
    - |
      Progress, items and friends carry over between iOS and Android. Paid gems do not carry over to a different operating system, so spend them first. Free gems are kept.
  answers:
    - |
      はい、進行状況やアイテムは引き継げます。旧端末で引き継ぎコードを発行し、新端末のタイトル画面で入力してください。有償ジェムは[[引き継げないため、先に使い切ってください|!そのまま引き継げるので、残しておいて構いません]]。
    - |
      iPhoneからAndroidへも、有償ジェム以外は引き継ぎコードで移行できます。コードは Menu > Account から発行でき、有効期限は[[14日間|!30日間]]です。[[|?引き継ぎが完了すると記念アイテムが届きます。]]
- app: agent
  lang: ja
  system: あなたは「つばめ急便」の再配達受付アシスタントです。本日は11月6日です。
  prompt: 不在票が入ってました。4471-2093です。今日の夜にお願いできますか
  tools:
    - name: get_parcel
      arguments: '{"no":"4471-2093"}'
      result: '{"状態":"持ち戻り","差出人":"北浜水産","種別":"冷蔵","保管期限":"11月9日","本日の空き枠":["19-21時"],"置き配":"不可"}'
    - name: schedule_redelivery
      arguments: '{"no":"4471-2093","date":"11-06","slot":"19-21時"}'
      result: '{"結果":"受付完了","受付番号":"R-58026","日時":"11月6日 19-21時","料金":0}'
  answers:
    - |
      本日[[19時から21時|!18時から20時]]の再配達を承りました。受付番号はR-58026です。
    - |
      北浜水産様からの[[冷蔵|!冷凍]]のお荷物を、今夜19時から21時の間にお届けします。置き配は[[できないお荷物です|!ご利用いただけます]]。<~どうぞよろしくお願いいたします。~>
- app: agent
  lang: ja
  system: You are a travel assistant for employees of Kisaragi Foods. Reply in Japanese.
  prompt: 来週水曜、博多駅の近くで1万円以内のホテルを探して
  tools:
    - name: search_hotels
      arguments: '{"near":"Hakata Station","night":"next Wednesday","max_jpy":10000}'
      result: '{"hotels":[{"name":"Hotel Minamo","price_jpy":9400,"walk_min":3,"breakfast":"included","free_cancellation":true,"rooms_left":2},{"name":"Tsubaki Inn","price_jpy":7800,"walk_min":9,"breakfast":"900 JPY extra","free_cancellation":false,"rooms_left":11}],"count":2,"tax_included":true}'
  answers:
    - |
      条件に合うホテルは2件ありました。Hotel Minamoは駅から徒歩[[3分|!9分]]で、朝食付き9,400円です。Tsubaki Innは7,800円ですが、朝食は別料金です。<~どちらを予約しましょうか？~>
    - |
      安いのはTsubaki Innで、朝食を付けても[[8,700円|!8,200円]]です。Hotel Minamoは9,400円ですが、駅に近く無料でキャンセルできます[[|?し、大浴場もあります]]。
- app: summary
  lang: ja
  prompt: このお知らせの要点を日本語で教えて
  context:
    - |
      Subject: Changes to your Boxelder Storage subscription
      From 1 February 2026, the Team plan will rise from $12 to $14 per user per month. At the same time, storage will double from 1 TB to 2 TB per user. Customers on annual billing keep their current price until their next renewal. The Personal plan is not changing. No action is needed to continue. Questions? Write to billing@boxelder.example.
  answers:
    - |
      2026年2月1日から、Teamプランが1ユーザーあたり月額12ドルから[[14ドル|!16ドル]]に値上げされます。あわせて容量が1TBから2TBに増えます。継続のための手続きは不要です。
    - |
      Teamプランが2026年2月に1人あたり月2ドル値上がりし、容量は2倍になるというお知らせです[[|?（理由は電気料金の高騰です）]]。年払いの場合は次回の更新まで今の料金のままです。Personalプラン[[に変更はありません|!も値上げの対象です]]。
- app: support
  lang: nl
  system: Je beantwoordt vragen van inwoners van de gemeente Westerhaven. Gebruik u en schrijf op B1-niveau.
  prompt: Wat kost een parkeervergunning in het centrum en hoe lang duurt de aanvraag?
  context:
    - |
      Parkeervergunning bewoners, tarieven 2025
      | Zone | Eerste auto | Tweede auto |
      |---|---|---|
      | A (Centrum) | € 186 per jaar | niet mogelijk |
      | B (Havenkwartier) | € 96 per jaar | € 210 per jaar |
      | C (overige wijken) | € 48 per jaar | € 120 per jaar |
    - |
      U vraagt de vergunning online aan via westerhaven.example/parkeren. U moet op het adres ingeschreven staan en het kenteken moet op uw naam staan. Rijdt u in een leaseauto? Stuur dan een verklaring van de leasemaatschappij mee. U krijgt binnen 10 werkdagen bericht. De vergunning is digitaal, u hoeft niets achter de voorruit te leggen.
    - |
      Bezoekersregeling
      Uw bezoek parkeert met korting via de bezoekersapp. U krijgt 200 uur per jaar en betaalt € 0,60 per uur. Uren die u niet gebruikt, vervallen op 31 december. Mantelzorgers kunnen een aparte vergunning
    - |
      Betaald parkeren geldt van maandag tot en met zaterdag van 9.00 tot 21.00 uur. In zone A ook op zondag van 12.00 tot 18.00 uur. Laatst gewijzigd: 6 januari 2025.
  answers:
    - |
      In het centrum kost een bewonersvergunning [[€ 186|!€ 96]] per jaar. U vraagt de vergunning aan op westerhaven.example/parkeren. U krijgt binnen 10 werkdagen bericht.
    - |
      U betaalt in zone A € 186 per jaar en hoort binnen tien werkdagen of u de vergunning krijgt. Een vergunning voor een tweede auto [[is daar niet mogelijk|!kost daar € 210]].[[|? Tot die tijd mag u gratis parkeren met uw ontvangstbevestiging.]]
- app: support
  lang: nl
  history:
    - Ik krijg steeds een melding dat ik op te veel schermen kijk
    - Vervelend! Welk abonnement heb je?
  prompt: Standaard
  context:
    - |
      Kijkbox plans
      Basic (€6.99/month): 1 stream at a time, HD. Standard (€10.99/month): 2 streams at a time, Full HD. Family (€15.99/month): 4 streams at a time, 4K. Upgrades start immediately.
    - |
      Error "Too many screens": stop playback on another device, or go to Account > Devices and choose "Sign out everywhere". It can take up to 10 minutes for a stream to be released. Watching downloads offline does not count towards the limit.
  answers:
    - |
      Met Standaard kun je op [[twee|!drie]] schermen tegelijk kijken. Stop het afspelen op een ander apparaat of meld alles af via **Account > Devices**. Het kan tot 10 minuten duren voordat er weer een plek vrij is.
    - |
      Je abonnement staat twee streams tegelijk toe, en offline downloads kijken [[telt niet mee|!telt ook mee]]. Voor [[€ 5|!€ 9]] per maand extra kijk je met Family op vier schermen.
- app: agent
  lang: nl
  system: Je bent de assistent van pakketdienst Vlotpost.
  prompt: Ik ben morgen niet thuis, kan pakket VP3920174 naar een afhaalpunt?
  tools:
    - name: zoek_afhaalpunten
      arguments: '{"zending":"VP3920174"}'
      result: '{"punten":[{"id":"A12","naam":"Boekhandel Ter Linde","adres":"Molenstraat 31","afstand_m":350,"open_tot":"18:00"},{"id":"A40","naam":"Buurtsuper Kramer","adres":"Esdoornlaan 5","afstand_m":900,"open_tot":"21:00"}]}'
    - name: wijzig_bezorging
      arguments: '{"zending":"VP3920174","punt":"A12"}'
      result: '{"gelukt":true,"afhaalpunt":"Boekhandel Ter Linde","beschikbaar_vanaf":"morgen 16:00","bewaartermijn_dagen":7,"legitimatie_nodig":true}'
  answers:
    - |
      Je pakket gaat nu naar Boekhandel Ter Linde aan de [[Molenstraat 31|!Esdoornlaan 5]]. Je kunt het daar morgen vanaf 16.00 uur ophalen. Neem wel een legitimatiebewijs mee.
    - |
      Ik heb de bezorging omgezet naar het dichtstbijzijnde afhaalpunt, Boekhandel Ter Linde, op 350 meter. Het pakket blijft daar [[zeven|!veertien]] dagen liggen. De winkel is open tot [[18.00|!21.00]] uur.
- app: agent
  lang: nl
  system: You are a helpdesk agent with access to user administration. Reply in Dutch.
  prompt: Maak een account aan voor onze nieuwe collega Joris Hoekstra van Finance, met een licentie voor het boekhoudpakket
  tools:
    - name: create_user
      arguments: '{"name":"Joris Hoekstra","department":"Finance"}'
      result: '{"created":true,"email":"j.hoekstra@maasdal.example","groups":["All staff","Finance"],"activation_link":"sent to manager","link_valid_hours":72}'
    - name: assign_license
      arguments: '{"user":"j.hoekstra","product":"Ledgerly accounting"}'
      result: '{"error":"NO_SEATS_AVAILABLE","message":"All 15 of 15 seats are in use. Free a seat or ask Procurement to buy more."}'
  answers:
    - |
      Het account [[j.hoekstra@maasdal.example|!joris.h@maasdal.example]] is aangemaakt. De licentie toewijzen lukte niet, want alle 15 plekken zijn bezet. Je kunt er een vrijmaken of Inkoop om een extra licentie vragen.
    - |
      Joris heeft nu een account, en de activatielink is naar zijn manager gestuurd. Een licentie voor Ledgerly heeft hij nog niet, omdat ze allemaal in gebruik zijn.[[|? Ik heb bij Inkoop een extra licentie aangevraagd.]]
- app: summary
  lang: nl
  prompt: Geef de hoofdpunten in het Nederlands
  context:
    - |
      Brightmoor Packaging - Q2 2025 staff update
      Revenue rose 8% year on year to €14.2 million, driven by demand for recycled boxes. Operating profit fell from €1.6 million to €1.3 million because of higher paper prices. We hired 22 people, bringing headcount to 340. The new Tilburg warehouse opens in November, two months later than planned. Our full-year outlook is unchanged. The next all-hands meeting is on 4 September.
  answers:
    - |
      De omzet van Brightmoor steeg in het tweede kwartaal met 8% naar € 14,2 miljoen. De operationele winst [[daalde|!steeg]] naar € 1,3 miljoen. Het nieuwe magazijn in Tilburg opent in november, twee maanden later dan gepland[[|?, door problemen met de vergunning]].
    - |
      - De vraag naar gerecyclede dozen zorgde voor meer omzet.
      - Duurder papier drukte de winst.
      - Er kwamen [[22|!42]] medewerkers bij, waardoor het er nu 340 zijn.
      - De verwachting voor het hele jaar blijft gelijk.
- app: support
  lang: pt
  system: You are the learner support assistant for Cursiva Academy. Reply in the learner's language.
  prompt: Terminei todas as aulas mas o certificado não apareceu. Tirei 65% na prova final.
  context:
    - |
      Certificates
      To earn a certificate you must complete every lesson and score at least 70% on the final exam. The certificate appears under My Achievements within 24 hours and can be downloaded as a PDF at no extra cost.
    - |
      Retaking the final exam
      You have 3 attempts in total. You must wait 48 hours between attempts. Your highest score is the one that counts. Questions are drawn at random, so each attempt is different.
    - The name on your certificate comes from your profile. Edit it before you download.
  answers:
    - |
      O certificado não saiu porque é preciso tirar pelo menos [[70%|!80%]] na prova final. Você tem três tentativas no total, com intervalo de [[48|!24]] horas entre elas. <~Boa sorte na próxima!~>
    - |
      Faltaram 5 pontos percentuais para a nota mínima, que é 70%. Você pode refazer a prova se ainda tiver tentativas, e vale a nota [[mais alta|!mais recente]]. Depois da aprovação, o certificado aparece em My Achievements em até 24 horas.
- app: support
  lang: pt
  prompt: Como coloco meu domínio próprio no site?
  context:
    - |
      Sitelark Help > Domains > Connect a domain you own
      Custom domains are available on the Plus and Business plans. Open Site settings > Domains and type your domain. Then, at your registrar, add a CNAME record for www pointing to sites.sitelark.example. DNS changes can take up to 48 hours. We issue an SSL certificate automatically, free of charge, once the domain is verified.
    - Sites on the Free plan use an address ending in .sitelark.example and show a small banner. Sitelark does not provide email hosting.
  answers:
    - |
      Abra **Site settings > Domains** e informe o seu domínio. Depois, no seu registrador, crie um registro CNAME para `www` apontando para [[`sites.sitelark.example`|!`dns.sitelark.example`]]. A mudança pode levar até 48 horas. O recurso está disponível nos planos Plus e Business.
    - |
      Você precisa estar no plano [[Plus ou Business|!Free ou Plus]]. Basta cadastrar o domínio nas configurações do site e apontar o CNAME de www para sites.sitelark.example. O certificado SSL é emitido automaticamente, [[sem custo|!por uma taxa anual]], após a verificação.
- app: agent
  lang: pt
  system: Você é o assistente do Banco Buriti. Peça confirmação antes de qualquer transferência e nunca solicite a senha do cliente.
  history:
    - Faz um pix de 180 pra Camila
    - Encontrei Camila Nogueira Prates nos seus contatos. Confirma o Pix de R$ 180,00?
  prompt: confirmo
  tools:
    - name: enviar_pix
      arguments: '{"contato":"ct_204","valor":180.00}'
      result: '{"status":"concluido","valor":180.00,"destinatario":"Camila Nogueira Prates","instituicao":"Cooperativa Serra Azul","data_hora":"2025-08-14T12:37:09-03:00","id_transacao":"E77A41C9","tarifa":0,"saldo_apos":1264.35,"limite_diario_restante":820.00}'
  answers:
    - |
      Pronto, o Pix de R$ 180,00 foi enviado para Camila Nogueira Prates. Seu saldo agora é de [[R$ 1.264,35|!R$ 820,00]].
    - |
      A transferência para a Camila [[foi concluída|!ficou agendada]] às 12h37, sem tarifa. O código da transação é E77A41C9.[[|? Mandei o comprovante para o seu e-mail.]]
- app: agent
  lang: pt
  system: You are the virtual agent of Aerolusa. Reply in European Portuguese. You can look up bookings, check passengers in and assign seats.
  prompt: Faça-me o check-in, reserva QH7T2M. Queria janela.
  tools:
    - name: get_booking
      arguments: '{"pnr":"QH7T2M"}'
      result: '{"passenger":"Duarte Meireles","flight":"LZ418","from":"Porto","to":"Funchal","date":"2025-07-02","departure":"08:25","checked_bags":0,"cabin_bag_kg":8}'
    - name: check_in
      arguments: '{"pnr":"QH7T2M","seat_preference":"window"}'
      result: '{"status":"checked_in","seat":"17A","seat_type":"window","boarding_time":"07:50","gate":null,"boarding_pass":"sent by email"}'
  answers:
    - |
      O check-in está feito e ficou com o lugar [[17A|!12F]], à janela. O cartão de embarque seguiu por e-mail. <~Boa viagem!~>
    - |
      Já tem check-in no voo LZ418, do Porto para o Funchal, no lugar 17A. O embarque é às [[07h50|!08h25]][[|?, na porta 14]].
- app: summary
  lang: pt
  prompt: Explica em português, bem resumido, o que aconteceu
  context:
    - |
      Vendora Status - Incident report, 17 June 2025
      Between 14:05 and 14:52 UTC, about 30% of checkout attempts failed for stores hosted in South America. Other regions were not affected. The cause was an expired certificate on one of our payment gateways. Engineers renewed it and service recovered fully. No customer data was exposed and no shopper was charged twice. We will add automatic expiry alerts by the end of July.
  answers:
    - |
      Em 17 de junho, cerca de 30% das tentativas de compra falharam em lojas da América do Sul durante [[47|!52]] minutos. A causa foi um certificado vencido, que já foi renovado. Nenhum dado de cliente foi exposto.
    - |
      Um certificado expirado em um gateway de pagamento derrubou parte dos checkouts da Vendora [[na América do Sul|!em todas as regiões]]. O serviço voltou ao normal e ninguém foi cobrado em dobro. A empresa [[vai criar|!já criou]] alertas automáticos de vencimento.
- app: support
  lang: ru
  system: You are the support assistant for Mapline API. Answer in the developer's language.
  prompt: Получаю 429 на бесплатном тарифе. Какие там лимиты?
  context:
    - |
      ## Rate limits
      | Plan | Requests per second | Requests per day | Price |
      |---|---|---|---|
      | Free | 5 | 2,500 | $0 |
      | Growth | 50 | 100,000 | $49/month |
      | Scale | 200 | 1,000,000 | $299/month |

      Limits apply per account, not per API key. The daily quota resets at 00:00 UTC.
    - |
      ## Errors
      401 Unauthorized: the key is missing or revoked.
      403 Forbidden: the key is not allowed for this referrer.
      429 Too Many Requests: you exceeded a limit. The Retry-After header tells you how many seconds to wait. Rejected requests do not count towards your quota.
      503 Service Unavailable: retry with exponential backoff.
    - |
      ## Caching
      You may cache geocoding results for up to 30 days. Map tiles must follow the Cache-Control header. Bulk downloading of tiles for offline use is not permitted on any plan without a written
    - |
      Current usage is shown in Dashboard > Usage and is updated every 5 minutes. Account owners receive an email at 80% and 100% of the daily quota. Edit this page | Last updated 2025-02-18
  answers:
    - |
      На бесплатном тарифе доступно [[5|!50]] запросов в секунду и 2500 в сутки. Суточная квота обнуляется в 00:00 UTC. Сколько секунд ждать перед повтором, указано в заголовке `Retry-After`.
    - |
      Ошибка 429 означает, что превышен лимит: на Free это 5 запросов в секунду или 2500 в день. Ограничения считаются [[на весь аккаунт|!на каждый ключ]]. Если этого мало, тариф Growth за [[49|!29]] долларов в месяц даёт 100 000 запросов в сутки.
- app: support
  lang: ru
  prompt: Робот-пылесос не видит мой вайфай, что делать?
  context:
    - |
      Dustello R5 - Wi-Fi setup
      The robot supports 2.4 GHz networks only; 5 GHz networks will not appear in the list. Keep the robot within 3 metres of the router during setup. To reset Wi-Fi, hold the Home and Power buttons together for 5 seconds until you hear a chime, then add the robot again in the Dustello app. Resetting Wi-Fi does not erase saved maps.
    - Without Wi-Fi you can still start a full clean by pressing Power once. Schedules and no-go zones require the app.
  answers:
    - |
      Проверьте диапазон сети: Dustello R5 работает только с [[2,4|!5]] ГГц. На время настройки поставьте пылесос не дальше трёх метров от роутера.
    - |
      <~Попробуйте сделать так:~>
      1. Убедитесь, что сеть работает на частоте 2,4 ГГц.
      2. Зажмите кнопки Home и Power на [[5|!20]] секунд до звукового сигнала.
      3. Заново добавьте робота в приложении.

      Сохранённые карты при этом [[останутся|!удалятся]].
- app: agent
  lang: ru
  system: Ты — помощник управляющей компании «Наш квартал». Житель авторизован, ул. Кленовая, 12, кв. 47. Ты принимаешь заявки на ремонт и отвечаешь на вопросы о начислениях.
  prompt: В подъезде на 5 этаже не горит свет, примите заявку. И долгов у меня нет?
  parallel: true
  tools:
    - name: create_request
      arguments: '{"категория":"электрика","описание":"Не горит свет на 5 этаже"}'
      result: '{"номер":"З-10482","статус":"принята","исполнитель":"дежурный электрик","срок":"до 18:00 15 октября","платная":false}'
    - name: get_balance
      arguments: '{"квартира":47}'
      result: '{"просроченный_долг":0,"начислено_за_сентябрь":5320.40,"оплачено":false,"оплатить_до":"25 октября","валюта":"RUB"}'
  answers:
    - |
      Заявка [[З-10482|!З-10842]] принята, электрик должен выполнить её до 18:00 15 октября. Просроченных долгов нет, но до 25 октября нужно оплатить 5320,40 ₽ за сентябрь.
    - |
      Я передал заявку дежурному электрику, для вас это бесплатно.[[|? Он позвонит вам за час до прихода.]] Просрочки у вас нет, а счёт за сентябрь [[пока не оплачен|!уже оплачен]].
- app: agent
  lang: ru
  system: You are a task-tracker assistant. Today is Wednesday 2025-04-16. Reply in the user's language.
  prompt: Что на мне висит на этой неделе?
  tools:
    - name: search_issues
      arguments: '{"assignee":"me","due":"this_week","status":"!done"}'
      result: '{"issues":[{"key":"APP-311","title":"Fix login crash on tablets","status":"In Progress","priority":"High","due":"2025-04-15"},{"key":"APP-327","title":"Update onboarding copy","status":"In Review","priority":"Low","due":"2025-04-17"},{"key":"APP-330","title":"Prepare release notes","status":"To Do","priority":"Medium","due":"2025-04-18"}],"total":3,"startAt":0}'
  answers:
    - |
      У вас три открытые задачи. Самая срочная — APP-311 про сбой при входе на планшетах: её срок [[истёк вчера|!истекает завтра]]. Тексты онбординга нужно закончить к четвергу, а заметки к релизу — к пятнице.
    - |
      <~Ваши задачи на неделю:~>
      - **APP-311:** исправить падение при входе, в работе, срок 15 апреля.
      - **APP-327:** обновить тексты онбординга, на ревью[[|? у Марины]], срок 17 апреля.
      - **APP-330:** подготовить заметки к релизу, [[не начата|!в работе]], срок 18 апреля.
- app: summary
  lang: ru
  system: Summarise the document in the user's language, in no more than four sentences.
  prompt: О чём письмо?
  context:
    - |
      Dear Dr Voronina,
      We are pleased to tell you that your paper "Soil moisture mapping with low-cost sensors" has been accepted for an oral presentation at AgriSense 2025 in Tallinn, 9-11 October. Talks are 15 minutes plus 5 for questions. Please upload the final version (8 pages at most) by 1 August. At least one author must register by 15 August; the fee is €320. We are unable to offer travel grants this year.
      Programme Committee
  answers:
    - |
      Вашу статью приняли на конференцию AgriSense 2025 в Таллине как [[устный|!стендовый]] доклад. Финальную версию нужно загрузить до [[1|!15]] августа. Регистрационный взнос составляет 320 евро.
    - |
      Вас приглашают выступить с 15-минутным докладом на AgriSense 2025, которая пройдёт 9–11 октября. До 1 августа ждут итоговый текст объёмом до 8 страниц, а до 15 августа хотя бы один автор должен зарегистрироваться. Грантов на поездку в этом году нет[[|?, но проживание оплатят организаторы]].
- app: support
  lang: zh
  system: You are the help assistant for Meetora video meetings. Reply in the user's language.
  prompt: 会议录像在哪里找？会保存多久？我们是专业版。
  context:
    - |
      Cloud recordings
      Recordings appear under Library > Recordings, usually within an hour of the meeting ending. The host gets an email when processing is done. Only the host and account admins can download a recording; anyone with the share link can watch it.
    - |
      Retention by plan
      Free: local recording only. Pro: 90 days. Enterprise: 365 days. Deleted recordings stay in the Trash for 30 days and can be restored from there.
  answers:
    - |
      录像在 **Library > Recordings** 里，一般会议结束后一小时内就能看到。专业版会保存[[90|!365]]天。
    - |
      专业版的云录像保留90天，可以在 Library 的 Recordings 页面查看。处理完成后，[[主持人|!每位参会者都]]会收到邮件通知。如需下载，须由主持人或账号管理员操作。<~还有其他问题吗？~>
- app: support
  lang: zh
  history:
    - 你好，我买了你们的日本eSIM
    - 您好！请问遇到了什么问题？
  prompt: 是装上就开始算天数吗？能开热点吗？
  context:
    - |
      Roamlet eSIM FAQ
      When does my plan start? The validity period begins when the eSIM first connects to a network at your destination, not when you install it. We recommend installing on Wi-Fi before you leave. You must activate within 60 days of purchase.
    - |
      Japan plans are data only, with no calls or SMS. Hotspot sharing is supported. Turn on Data Roaming for the Roamlet line after landing. The QR code can be scanned only once, so do not delete the eSIM.
  answers:
    - |
      不是，有效期从[[到达目的地后首次联网|!扫码安装完成]]时开始计算。日本套餐支持开热点。
    - |
      安装后不会马上计时，到日本首次连上网络才开始算，但需要在购买后[[60|!30]]天内激活。热点可以正常使用[[|?，每天限2GB]]。落地后记得打开数据漫游。
- app: agent
  lang: zh
  system: 你是“饭点到”外卖平台的客服助手。
  prompt: 我的外卖少送了一杯奶茶
  tools:
    - name: get_order
      arguments: '{"latest":true}'
      result: '{"订单号":"FD20931","商家":"巷口小厨","商品":[{"名称":"黄焖鸡米饭","实付":26},{"名称":"珍珠奶茶","实付":12}],"配送费":3,"状态":"已送达","送达时间":"12:18"}'
    - name: refund_item
      arguments: '{"订单号":"FD20931","商品":"珍珠奶茶","原因":"漏送"}'
      result: '{"结果":"退款已受理","金额":12,"退回方式":"原支付账户","预计到账":"1-3个工作日","补偿":"5元无门槛券，7天内有效"}'
  answers:
    - |
      <~实在抱歉！~>已为您申请珍珠奶茶的退款[[12|!26]]元，预计1至3个工作日原路退回。另外补偿您一张5元无门槛券，7天内有效。
    - |
      漏送的奶茶退款[[已经受理|!已经到账]]，金额是12元。您还获得了一张5元优惠券。[[|?平台已对商家作出警告处理。]]
- app: agent
  lang: zh
  system: You are a coding agent. Reply in the user's language.
  prompt: 把 datefmt-lite 升到最新版，然后跑一下构建
  tools:
    - name: shell
      arguments: '{"cmd":"npm install datefmt-lite@latest"}'
      result: |
        changed 1 package, and audited 612 packages in 4s
        datefmt-lite 2.3.1 -> 2.6.0
        found 0 vulnerabilities
    - name: shell
      arguments: '{"cmd":"npm run build"}'
      result: |
        > admin-panel@1.9.0 build
        transforming... 428 modules transformed.
        dist/index.html              0.6 kB
        dist/assets/index.css       31.2 kB
        dist/assets/index.js       684.5 kB
        warning: some chunks are larger than 500 kB after minification
        built in 7.12s
  answers:
    - |
      已将 `datefmt-lite` 从 2.3.1 升级到 [[2.6.0|!3.0.0]]，构建成功。只有一条警告，提示有文件压缩后超过 500 kB。
    - |
      升级完成，现在是 2.6.0，没有发现安全漏洞。构建用时约7秒，顺利通过[[|?，单元测试也全部通过]]。`index.js` 有 [[684.5|!428]] kB，触发了体积警告。
- app: summary
  lang: zh
  prompt: 客户这封邮件说了什么？简单讲一下
  context:
    - |
      Subject: Feedback on backpack samples
      Hi Ms Lin,
      The samples arrived on Monday. We like the fabric and stitching, but the zip on the front pocket sticks, and the logo should be 2 cm lower. Please send a revised sample by 15 May. If it's approved, we plan to order 3,000 units in navy and 1,500 in grey at the quoted $8.40 each, FOB Ningbo. We've decided to drop the red version.
      Regards,
      Owen Tallis, Fernway Goods
  answers:
    - |
      客户对背包样品的面料和缝线满意，但前袋拉链不顺，标志需要[[下移|!上移]]2厘米。他希望你在5月15日前寄出修改后的样品。样品通过后，计划订购[[4500|!3500]]个。
    - |
      Owen 要求改好拉链和标志位置，并在5月15日前重新寄样。如果确认合格，他们打算按每个8.40美元订购藏青色3000个、灰色1500个[[|?，并预付三成定金]]。红色款不做了。
