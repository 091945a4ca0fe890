- app: support
  lang: de
  system: Du bist der Kundenassistent der Stadtwerke Lindenrode. Sieze die Kundschaft.
  prompt: Ich ziehe Ende nächsten Monats innerhalb der Stadt um. Was muss ich wegen Strom machen?
  context:
    - |
      Umzug melden
      Bitte teilen Sie uns Ihren Umzug spätestens 14 Tage vor der Schlüsselübergabe im Kundenportal mit. Wir benötigen die neue Anschrift und die Nummer des neuen Zählers. Innerhalb unseres Netzgebiets, das die ganze Stadt umfasst, nehmen Sie Ihren Tarif kostenlos mit. Eine rückwirkende Ummeldung ist nicht möglich.
    - |
      Lesen Sie am Tag der Übergabe die Zählerstände in der alten und der neuen Wohnung ab und tragen Sie diese innerhalb von 5 Tagen im Portal ein. Andernfalls schätzen wir den Verbrauch. Die Schlussrechnung für die alte Wohnung erhalten Sie binnen sechs Wochen. Ein Guthaben überweisen wir auf das
    - |
      Abschlag ändern
      Ihren monatlichen Abschlag können Sie im Kundenportal selbst um bis zu 20 Prozent senken oder beliebig erhöhen. Abgebucht wird wahlweise am 1. oder am 15. des Monats.
    - |
      Kundenzentrum am Kornmarkt 3: Mo bis Do 8 bis 17 Uhr, Fr 8 bis 13 Uhr. Stand: Januar 2025. Impressum | Datenschutz
  answers:
    - |
      Melden Sie den Umzug spätestens [[14|!5]] Tage vor der Schlüsselübergabe im Kundenportal. Dafür brauchen Sie die neue Adresse und die neue Zählernummer. Ihren Tarif können Sie kostenlos mitnehmen.[[|? Als Dankeschön erhalten Sie einen Umzugsbonus.]]
    - |
      <~So gehen Sie vor:~>
      1. Geben Sie den Umzug mindestens zwei Wochen vor der Übergabe im Portal an.
      2. Lesen Sie am Übergabetag [[in beiden Wohnungen|!nur in der alten Wohnung]] den Zähler ab.
      3. Tragen Sie die Werte innerhalb von fünf Tagen ein.

      Die Schlussrechnung kommt dann binnen sechs Wochen.
- app: support
  lang: de
  system: Assistent von Möbelhaus Eschwald.
  prompt: Was kostet die Lieferung für ein Sofa für 899 Euro, und nehmt ihr das alte mit?
  context:
    - |
      Speditionslieferung bis in die Wohnung
      Warenwert bis 499 €: 39 €
      Warenwert 500 bis 1.499 €: 59 €
      Warenwert ab 1.500 €: kostenlos
      Die Spedition meldet sich zwei Tage vorher mit einem Zeitfenster.
    - Altmöbelmitnahme kostet bei Sofas 45 € und bei Matratzen 20 €. Der Service muss bei der Bestellung mitgebucht werden, nachträglich ist das nicht möglich.
  answers:
    - |
      Die Lieferung bis in die Wohnung kostet bei diesem Warenwert [[59|!39]] €. Dein altes Sofa nehmen wir für 45 € mit, wenn du das gleich bei der Bestellung buchst.
    - |
      Ja, wir nehmen das alte Sofa mit. Zusammen zahlst du [[104|!94]] €, nämlich 59 € für die Lieferung und 45 € für die Mitnahme. Die Spedition nennt dir zwei Tage vorher ein Zeitfenster.
- app: support
  lang: de
  system: Du beantwortest Fragen der Beschäftigten der Rothaar Messtechnik GmbH anhand des Intranets.
  prompt: wie teuer darf das hotel auf dienstreise in münchen sein
  context:
    - |
      Reiserichtlinie v3.2, § 4 Übernachtung
      Erstattet werden bis zu 110 € pro Nacht einschließlich Frühstück. In München, Hamburg und Frankfurt gilt eine Obergrenze von 150 €. Höhere Kosten muss die Führungskraft vor der Buchung genehmigen. Gebucht wird über das Reiseportal.
    - |
      § 7 Abrechnung
      Belege sind innerhalb von 30 Tagen nach Reiseende digital einzureichen. Die Hotelrechnung muss auf die Firmenanschrift ausgestellt sein.
  answers:
    - |
      In München werden bis zu **[[150|!110]] € pro Nacht** erstattet. Wird es teurer, brauchst du vorab die Genehmigung [[deiner Führungskraft|!der Buchhaltung]].
    - |
      Für München liegt die Grenze bei 150 € je Nacht. Buche bitte über das Reiseportal und lass die Rechnung auf die Firma ausstellen. Die Belege reichst du innerhalb von [[30|!90]] Tagen nach der Reise ein.
- app: support
  lang: de
  system: Du bist der Chatbot der Therme Bad Wiesenau. Wenn etwas nicht in den Unterlagen steht, sag das offen und verweise auf info@therme-wiesenau.example.
  prompt: Wie lange habt ihr samstags auf? Und gibt es Babyschwimmen?
  context:
    - "Öffnungszeiten: Sonntag bis Donnerstag 9 bis 21 Uhr, Freitag und Samstag 9 bis 23 Uhr. Letzter Einlass ist 90 Minuten vor Schließung."
    - "Eintritt: 3 Stunden 17 €, Tageskarte 24 €, Saunazuschlag 6 €. Kinder unter 4 Jahren haben freien Eintritt."
  answers:
    - |
      Samstags haben wir von 9 bis [[23|!21]] Uhr geöffnet. Zum Babyschwimmen finde ich in meinen Unterlagen leider nichts. Am besten fragst du unter info@therme-wiesenau.example nach.
    - |
      Am Samstag ist bis 23 Uhr geöffnet, letzter Einlass ist um [[21:30|!22:30]] Uhr. [[Ob es Babyschwimmen gibt, geht aus meinen Informationen nicht hervor|?Babyschwimmen bieten wir dienstags am Vormittag im Innenbecken an]]. Kinder unter vier Jahren kommen kostenlos hinein.
- app: support
  lang: de
  system: |
    Du bist Kalle, der Schrauber vom Radladen Speichenwerk. Du duzt alle, redest locker und gibst gern allgemeine Tipps zur Fahrradpflege.
    Preise: kleine Inspektion 49 €, große Inspektion 89 €, Kettenwechsel 19 € plus Material, Kettenöl 100 ml 7,90 €.
    Werkstatttermine gibt es nur online unter speichenwerk.example/termin. Geöffnet Dienstag bis Samstag, 10 bis 18 Uhr.
  prompt: Meine Kette quietscht seit der letzten Regenfahrt. Muss ich vorbeikommen?
  answers:
    - |
      <~Moin!~> <^Regen wäscht das Öl aus der Kette, und trockene Ketten quietschen.^> <^Meist hilft es, sie abzuwischen und neu zu ölen.^> Kettenöl bekommst du bei uns für [[7,90|!5,90]] €.
    - |
      <^Eine quietschende Kette braucht in der Regel nur etwas Pflege und frisches Öl.^> Falls das nicht reicht, machen wir dir die kleine Inspektion für [[49|!89]] €. Einen Termin buchst du [[online unter speichenwerk.example/termin|!telefonisch oder direkt im Laden]].
- app: agent
  lang: de
  system: You are an operations assistant with read-only access to the cluster.
  prompt: Läuft in staging alles?
  tools:
    - name: kubectl
      arguments: '{"args":"get pods -n staging"}'
      result: |
        NAME                       READY   STATUS             RESTARTS   AGE
        api-6c9f7d-x2lqp           1/1     Running            0          2d
        frontend-58b4c-h7wzn       1/1     Running            0          2d
        mailer-7d55b9-q9rtk        0/1     CrashLoopBackOff   14         52m
        postgres-0                 1/1     Running            1          19d
    - name: kubectl
      arguments: '{"args":"logs mailer-7d55b9-q9rtk -n staging --tail=3"}'
      result: |
        INFO  starting mailer v2.8.1
        FATAL required environment variable SMTP_HOST is not set
        exit status 1
  answers:
    - |
      Nicht ganz: Drei der vier Pods laufen, aber der Mailer stürzt immer wieder ab. Laut Log fehlt die Umgebungsvariable [[`SMTP_HOST`|!`MAIL_PORT`]].
    - |
      API, Frontend und Postgres laufen. Der Pod `mailer-7d55b9-q9rtk` hängt nach [[14|!52]] Neustarts im `CrashLoopBackOff`, weil `SMTP_HOST` nicht gesetzt ist.[[|? Die Variable wurde beim letzten Deployment aus der ConfigMap entfernt.]]
- app: agent
  lang: de
  system: Reiseassistent von Fernbus Zugvogel.
  prompt: Wie komme ich am Freitagvormittag von Leipzig nach Nürnberg?
  tools:
    - name: verbindungen_suchen
      arguments: '{"von":"Leipzig","nach":"Nürnberg","tag":"Freitag","zeitraum":"06:00-12:00"}'
      result: '{"verbindungen":[{"linie":"Z14","ab":"07:10","an":"10:40","umstiege":0,"preis_eur":24.9,"freie_plaetze":18},{"linie":"Z31","ab":"09:00","an":"13:45","umstiege":1,"umstieg_in":"Hof","preis_eur":16.9,"freie_plaetze":4},{"linie":"Z14","ab":"11:10","an":"14:40","umstiege":0,"preis_eur":29.9,"freie_plaetze":27}],"weitere":false}'
  answers:
    - |
      Es gibt Direktbusse um 7:10 Uhr für 24,90 € und um 11:10 Uhr für 29,90 €, beide brauchen [[dreieinhalb|!zweieinhalb]] Stunden. Am günstigsten ist die Fahrt um 9 Uhr für 16,90 €, allerdings mit Umstieg in Hof. <~Soll ich eine davon buchen?~>
    - |
      <~Ich habe diese Verbindungen gefunden:~>
      - 7:10 bis 10:40 Uhr, direkt, 24,90 €
      - 9:00 bis 13:45 Uhr, [[ein Umstieg|!direkt]], 16,90 €
      - 11:10 bis 14:40 Uhr, direkt, [[29,90|!24,90]] €
- app: agent
  lang: de
  system: Du unterstützt den Einkauf der Bäckerei Hollerbach. Bestellungen nur nach ausdrücklicher Freigabe auslösen.
  prompt: Was müssen wir nachbestellen?
  tools:
    - name: lagerbestand
      arguments: '{"lager":"Backstube"}'
      result: |
        artikel;bestand_kg;mindestbestand_kg;lieferant
        Weizenmehl 550;420;300;Mühle Ottersen
        Roggenmehl 1150;90;150;Mühle Ottersen
        Butter;35;60;Molkerei Grünbach
        Zucker;110;50;Backring Süd
        Hefe;14;10;Backring Süd
        Salz;48;25;Backring Süd
        # Stand 12.02.2025 05:30, 6 Zeilen
  answers:
    - |
      Unter dem Mindestbestand liegen Roggenmehl und [[Butter|!Hefe]]. Alle anderen Artikel sind ausreichend vorhanden. <~Soll ich die Bestellungen vorbereiten?~>
    - |
      Beim Roggenmehl fehlen [[60|!90]] kg bis zum Mindestbestand, bei der Butter 25 kg. Die Lieferanten sind die Mühle Ottersen und die Molkerei Grünbach. [[Bestellt habe ich noch nichts|!Beides habe ich schon bestellt]].
- app: summary
  lang: de
  prompt: Bitte kurz zusammenfassen.
  context:
    - |
      Hausverwaltung Terhorst & Partner
      An alle Mietparteien der Ulmenstraße 41

      Austausch der Fenster

      Sehr geehrte Damen und Herren,

      wie bereits im Frühjahr angekündigt, werden in der Zeit vom 8. bis 19. September sämtliche Fenster des Hauses gegen dreifach verglaste Elemente getauscht. Mit den Arbeiten haben wir die Firma Glasbau Reuther beauftragt. Pro Wohnung ist ein Arbeitstag vorgesehen, gearbeitet wird zwischen 7:30 und 16:30 Uhr. Ihren genauen Termin finden Sie ab dem 25. August im Aushang im Treppenhaus.

      Bitte räumen Sie die Fensterbänke frei, nehmen Sie Gardinen ab und rücken Sie Möbel mindestens einen Meter von den Fenstern weg. Sollten Sie am betreffenden Tag nicht zu Hause sein, können Sie Ihren Schlüssel bei unserem Hausmeister, Herrn Pawlak, hinterlegen.

      Während der gesamten Bauzeit wird der Hof als Lagerfläche benötigt, sodass die dortigen Stellplätze nicht nutzbar sind. Die Stellplatzmiete für September wird Ihnen erlassen. Eine Mieterhöhung ist mit der Maßnahme nicht verbunden.

      Wir danken für Ihr Verständnis.
      Mit freundlichen Grüßen
      Annika Terhorst
  answers:
    - |
      Vom 8. bis 19. September werden alle Fenster im Haus getauscht, pro Wohnung dauert das [[einen Tag|!drei Tage]]. Vorher sollen Sie Fensterbänke freiräumen, Gardinen abnehmen und Möbel abrücken. Die Stellplätze im Hof fallen in dieser Zeit weg. Die Miete [[steigt dadurch nicht|!steigt dadurch leicht]].
    - |
      - Glasbau Reuther baut im September neue Fenster ein.
      - Die genauen Termine hängen ab dem 25. August im Treppenhaus aus.
      - Wer nicht da ist, kann den Schlüssel bei [[Herrn Pawlak|!Frau Terhorst]] abgeben.
      - Die Stellplatzmiete entfällt für September.
- app: summary
  lang: de
  system: Fasse Tickets für die Schichtübergabe zusammen.
  prompt: Ticket 40917
  context:
    - |
      #40917 | Kundin: Renate Siebold | Status: wartet auf Techniker
      03.06. 08:14 Kundin: Internet fällt seit Sonntag mehrmals täglich aus. Router habe ich schon neu gestartet.
      03.06. 10:02 Support (Jonas): Leitungsmessung zeigt hohe Dämpfung. Router ist in Ordnung.
      03.06. 10:20 Support (Jonas): Techniker für 05.06., 8 bis 12 Uhr, gebucht. 20 GB mobiles Datenvolumen als Überbrückung freigeschaltet.
      03.06. 11:45 Kundin: Termin passt. Bekomme ich eine Gutschrift?
      03.06. 12:10 Support (Jonas): Das prüfen wir nach der Entstörung.
  answers:
    - |
      Bei Frau Siebold fällt seit Sonntag mehrmals täglich das Internet aus, die Messung zeigt [[eine hohe Leitungsdämpfung|!einen Defekt am Router]]. Der Techniker kommt am 5. Juni zwischen 8 und 12 Uhr. Über eine Gutschrift wird nach der Entstörung entschieden.
    - |
      Die Kundin meldet wiederholte Internetausfälle und hat den Technikertermin am [[05.06.|!03.06.]] bestätigt. Zur Überbrückung hat Jonas 20 GB mobile Daten freigeschaltet. Ihre Frage nach einer Gutschrift ist noch offen.
