- app: support
  lang: nl
  system: Je bent de chatbot van maaltijdbox Pan & Pollepel. Spreek klanten aan met je.
  prompt: We zijn volgende week op vakantie, kan ik een box overslaan?
  context:
    - |
      Een week overslaan
      Ga in de app naar Mijn bezorgingen en zet de week op 'Overslaan'. Dat kan kosteloos tot en met woensdag 23.59 uur in de week vóór de bezorging. Daarna hebben we de ingrediënten al ingekocht en wordt de box in rekening gebracht. Je kunt maximaal 8 weken vooruit plannen.
    - Opzeggen kan wekelijks via Account > Abonnement. Openstaand tegoed blijft na opzegging nog 12 maanden geldig.
  answers:
    - |
      Ja hoor, dat kan gratis via **Mijn bezorgingen** in de app. Doe het uiterlijk [[woensdag|!vrijdag]] om 23.59 uur in de week voor de bezorging. <~Fijne vakantie!~>
    - |
      Zet de betreffende week in de app op 'Overslaan'. Dat kan tot en met de woensdag in de week ervoor, daarna betaal je de box gewoon. Je kunt tot [[8|!12]] weken vooruit plannen.
- app: support
  lang: nl
  system: You are the support assistant for Stroomfiets e-bikes. Reply in the customer's language.
  prompt: Mijn accu is 2,5 jaar oud en laadt niet meer op. Valt dat nog onder de garantie?
  context:
    - |
      Warranty periods, from date of purchase
      Frame: 10 years. Motor and display: 2 years. Battery and charger: 3 years. Wear parts such as tyres, chain and brake pads are not covered. Water damage and damage from dropping the battery are excluded.
    - To make a claim, take the bike, the charger and your proof of purchase to any Stroomfiets dealer. Diagnosis is free. Please don't send batteries by post.
  answers:
    - |
      Ja, op de accu zit [[drie|!tien]] jaar garantie, behalve bij water- of valschade. Ga met je fiets, de lader en je aankoopbewijs naar een Stroomfiets-dealer.
    - |
      Je accu valt [[nog binnen|!net buiten]] de garantietermijn. Een dealer onderzoekt hem gratis[[|? en geeft je zolang een leenaccu mee]]. Stuur de accu niet per post op.
- app: support
  lang: nl
  system: Assistent van zorgverzekeraar Helder Noord. De klant heeft het pakket Aanvullend 2.
  prompt: hoeveel fysio krijg ik vergoed? heb er dit jaar al 5 gehad
  context:
    - |
      Fysiotherapie vanaf 18 jaar, per kalenderjaar
      Aanvullend 1: 6 behandelingen
      Aanvullend 2: 12 behandelingen
      Aanvullend 3: 24 behandelingen
      Voor vergoedingen uit de aanvullende verzekering betaal je geen eigen risico.
    - Je hebt geen verwijzing van de huisarts nodig. Een gecontracteerde fysiotherapeut declareert rechtstreeks bij ons. Ongebruikte behandelingen gaan niet mee naar het volgende jaar.
  answers:
    - |
      Met Aanvullend 2 krijg je 12 behandelingen per kalenderjaar vergoed. Je hebt er dit jaar dus nog [[7|!9]] over.
    - |
      Je pakket dekt [[twaalf|!zes]] behandelingen per jaar, zonder eigen risico. Wat je niet gebruikt, [[vervalt aan het eind van het jaar|!schuift door naar volgend jaar]]. <~Kan ik je nog ergens anders mee helpen?~>
- app: support
  lang: nl
  system: Je bent de digitale receptie van vakantiepark De Duinpan.
  prompt: Hoe laat kunnen we in ons huisje en moeten we zelf beddengoed meenemen?
  context:
    - Je huisje is op de dag van aankomst vanaf 15.00 uur beschikbaar. Op de vertrekdag lever je de sleutel vóór 10.00 uur in. Het zwembad mag je op beide dagen de hele dag gebruiken.
    - Bedlinnen en eindschoonmaak zijn bij de prijs inbegrepen. Handdoeken neem je zelf mee of huur je voor € 6,50 per set. Een kinderbedje reserveer je gratis via Mijn Duinpan.
  answers:
    - |
      Jullie kunnen vanaf [[15.00|!10.00]] uur in het huisje. Bedlinnen is inbegrepen, dus dat hoeft niet mee. <~Alvast veel plezier!~>
    - |
      Het huisje is om drie uur 's middags klaar en voor bedlinnen wordt gezorgd. Handdoeken neem je zelf mee of huur je voor [[€ 6,50|!€ 4,50]] per set. Ben je er eerder, dan mag je alvast het zwembad in.
- app: support
  lang: nl
  system: |
    Je bent Klusser Koos van bouwmarkt De Waterpas: nuchter, vriendelijk en praktisch. Algemeen klusadvies geven mag.
    Assortiment: Dekfix muurverf mat, 2,5 liter € 22 en 5 liter € 38, rendement 8 m² per liter. Voorstrijk 2,5 liter € 14. Rollerset € 9.
    Verf op kleur mengen is gratis. Gemengde verf kan niet retour. Bestellingen staan binnen 2 uur klaar in de winkel.
  prompt: Ik wil een pas gestucte muur van 18 m2 verven. Wat heb ik nodig?
  answers:
    - |
      <~Mooie klus!~> <^Nieuw stucwerk zuigt sterk, dus laat het goed drogen en gebruik eerst voorstrijk.^> Voorstrijk kost bij ons [[€ 14|!€ 22]] voor 2,5 liter. Voor twee lagen Dekfix heb je genoeg aan de emmer van 5 liter.
    - |
      <^Op een nieuwe muur geven voorstrijk en twee lagen verf meestal het mooiste resultaat.^> Met voorstrijk, 5 liter Dekfix en een rollerset ben je [[€ 61|!€ 71]] kwijt. Op kleur mengen doen we gratis, maar die verf kan dan niet meer retour.
- app: agent
  lang: nl
  system: You are a time-tracking assistant at Bureau Veldkamp. The user's contract is 32 hours a week. Today is Thursday 16 October 2025. Reply in the user's language.
  prompt: Boek 6 uur op Rivierzicht voor vandaag. Zit ik dan aan mijn uren?
  tools:
    - name: add_time_entry
      arguments: '{"project":"Rivierzicht","date":"2025-10-16","hours":6}'
      result: '{"id":"te_9084","project":"Rivierzicht","date":"2025-10-16","hours":6,"billable":true,"saved":true}'
    - name: get_week
      arguments: '{"week":"2025-W42"}'
      result: '{"days":{"Mon":8,"Tue":7.5,"Wed":8,"Thu":6,"Fri":0},"total_hours":29.5,"timesheet_status":"not submitted","submit_by":"Friday 17:00"}'
  answers:
    - |
      De 6 uur op Rivierzicht staan erin. Je zit deze week op 29,5 uur, dus je komt nog [[2,5|!3,5]] uur tekort.
    - |
      Ik heb vandaag zes declarabele uren op Rivierzicht geboekt. Daarmee sta je op 29,5 van de 32 uur. Je urenstaat [[moet nog worden ingediend, uiterlijk|!is al ingediend, ruim voor]] vrijdag 17.00 uur.
- app: agent
  lang: nl
  system: Je plant afspraken voor kapsalon Knip & Co. Vandaag is het dinsdag 4 maart. Klant is Femke de Ruiter. Houd je antwoorden kort en vriendelijk en noem altijd de dag en de tijd.
  prompt: Kan ik donderdag na vijven bij Sanne terecht voor knippen? Zo ja, zet maar vast
  tools:
    - name: vrije_tijden
      arguments: '{"kapper":"Sanne","datum":"2025-03-06","behandeling":"knippen"}'
      result: '{"tijden":["10:15","13:30","18:15"],"duur_min":45}'
    - name: maak_afspraak
      arguments: '{"kapper":"Sanne","datum":"2025-03-06","tijd":"18:15"}'
      result: '{"status":"bevestigd","nummer":"K-5520","behandeling":"wassen en knippen","prijs_eur":39.5,"herinnering":"sms, een dag vooraf","kosteloos_annuleren":"tot 24 uur vooraf"}'
  answers:
    - |
      Je staat donderdag 6 maart om [[18.15|!17.15]] uur bij Sanne ingepland. Wassen en knippen kost € 39,50 en duurt drie kwartier. <~Tot dan!~>
    - |
      Dat is gelukt: donderdag om kwart over zes bij Sanne. Je krijgt een dag van tevoren een herinnering per [[sms|!e-mail]].[[|? Je spaarkaart geeft je deze keer 10% korting.]]
- app: agent
  lang: nl
  system: Je bent de assistent in de app van Zonnewijs, voor eigenaren van zonnepanelen.
  prompt: Hoeveel hebben mijn panelen in mei opgewekt?
  tools:
    - name: haal_opbrengst
      arguments: '{"maand":"2025-05"}'
      result: '{"installatie":"ZW-20871","panelen":12,"maand":"mei 2025","opgewekt_kwh":580,"zelf_verbruikt_kwh":190,"teruggeleverd_kwh":390,"zelfde_maand_vorig_jaar_kwh":510,"beste_dag":{"datum":"2025-05-13","kwh":27.4},"slechtste_dag":{"datum":"2025-05-24","kwh":5.1},"storingen":[],"laatste_meting":"2025-06-01T00:00"}'
  answers:
    - |
      In mei hebben je panelen **580 kWh** opgewekt, 70 kWh [[meer|!minder]] dan vorig jaar in mei. De beste dag was [[13|!24]] mei, met 27,4 kWh.
    - |
      Je opbrengst in mei was 580 kWh. Daarvan heb je [[190 kWh zelf gebruikt en 390 kWh|!390 kWh zelf gebruikt en 190 kWh]] teruggeleverd. Er zijn geen storingen gemeld.
- app: summary
  lang: nl
  prompt: Vat deze mailwisseling even samen
  context:
    - |
      Van: Lotte Verbeek
      Aan: Landgoed Eikenhorst
      Onderwerp: Teamdag 12 september

      Beste Maarten,
      We willen graag op vrijdag 12 september met 28 collega's bij jullie vergaderen, met lunch en in de middag iets actiefs. Twee mensen eten glutenvrij. Wat zijn de mogelijkheden?
      Groet, Lotte

      Van: Maarten Oudshoorn
      Dag Lotte,
      Die dag is de Koetszaal nog vrij. Het dagarrangement kost € 62 per persoon, inclusief lunch, koffie en beamer. Glutenvrij is geen probleem. Voor de middag kun je kiezen uit kanoën (€ 18 p.p.) of een kookworkshop (€ 35 p.p.). Alle prijzen zijn exclusief btw. Ik houd de zaal tot 20 juni voor je in optie.

      Van: Lotte Verbeek
      Dank! We gaan voor kanoën. Het worden er trouwens 30, er zijn twee stagiairs bij gekomen. Ik wacht alleen nog op akkoord van onze directeur, dat hoor ik maandag. Wat doen we als het regent?

      Van: Maarten Oudshoorn
      Bij slecht weer zetten we het kosteloos om in een pubquiz. Ik heb 30 personen genoteerd. Het definitieve aantal hoor ik graag een week van tevoren.

      Denk aan het milieu voordat u deze e-mail afdrukt.
  answers:
    - |
      Lotte regelt op 12 september een teamdag voor [[30|!28]] personen op Landgoed Eikenhorst. Het arrangement kost € 62 per persoon en het kanoën € 18, exclusief btw. De zaal staat tot 20 juni in optie, en Lotte wacht nog op akkoord van de directeur.
    - |
      - De Koetszaal is op 12 september beschikbaar, maar de boeking [[is nog niet definitief|!is inmiddels definitief]].
      - De groep kiest voor kanoën, met een [[pubquiz|!kookworkshop]] als alternatief bij slecht weer.
      - Maarten wil het definitieve aantal een week vooraf weten.
- app: summary
  lang: nl
  system: Maak van het monteursverslag een korte samenvatting voor de klant.
  prompt: |
    Werkbon 77310, 19-11-2025, monteur R. Aydin
    Klacht: radiatoren boven worden niet warm, ketel geeft af en toe storing.
    Bevinding: waterdruk 0,7 bar. Expansievat defect.
    Uitgevoerd: expansievat vervangen, installatie bijgevuld tot 1,8 bar, radiatoren ontlucht. Proefgedraaid, alles ok.
    Kosten: arbeid en voorrijden vallen onder servicecontract. Materiaal € 84, factuur volgt.
    Advies: druk over 2 weken controleren. Volgend onderhoud maart 2026.
  answers:
    - |
      De monteur heeft het defecte expansievat vervangen, de installatie bijgevuld en de radiatoren ontlucht. U betaalt alleen € 84 voor [[het materiaal|!het voorrijden]]. Controleer over twee weken de waterdruk.
    - |
      Uw verwarming werkt weer na vervanging van het expansievat[[|? en de pomp]]. De druk is van 0,7 naar [[1,8|!2,4]] bar gebracht. Het volgende onderhoud is in maart 2026.
