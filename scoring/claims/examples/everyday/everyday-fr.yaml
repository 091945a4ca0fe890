- app: support
  lang: fr
  system: Tu es l'assistant des salles de sport Élancia. Vouvoie les adhérents.
  prompt: Bonjour, je me suis cassé la cheville, est-ce que je peux mettre mon abonnement en pause ?
  context:
    - |
      Article 7 – Suspension
      L'abonnement peut être suspendu pour raison médicale pendant 1 à 6 mois, sans frais, sur présentation d'un certificat. Les prélèvements sont interrompus et la période d'engagement est prolongée d'autant. Pour convenance personnelle, la suspension est limitée à 2 mois par an et facturée 10 € par mois.
    - |
      Les demandes se font dans l'Espace adhérent, rubrique « Mon contrat ». Elles sont traitées sous 3 jours ouvrés. Le badge est désactivé pendant toute la durée de la
    - En cas de perte du badge, un duplicata est remis à l'accueil pour 5 €.
  answers:
    - |
      <~Bonjour, et bon rétablissement !~> Oui, avec un certificat médical, vous pouvez suspendre votre abonnement gratuitement jusqu'à [[6|!2]] mois. La demande se fait dans votre Espace adhérent, rubrique « Mon contrat ».
    - |
      C'est possible pour une durée de 1 à 6 mois, sur présentation d'un certificat. Vous ne serez pas prélevé pendant la pause, et votre engagement [[sera prolongé d'autant|!prendra fin à la date prévue]]. Comptez 3 jours ouvrés pour le traitement.[[|? Une séance de reprise avec un coach vous sera offerte.]]
- app: support
  lang: fr
  system: Assistant de la médiathèque de Saint-Orvault.
  prompt: Combien de livres on peut emprunter et pour combien de temps ?
  context:
    - Chaque carte permet d'emprunter 12 documents, dont 4 DVD au maximum, pour une durée de 3 semaines. Le prêt est renouvelable une fois depuis votre compte lecteur, sauf si le document est réservé par une autre personne.
    - L'inscription est gratuite pour les habitants de la commune et coûte 18 € par an pour les autres. Une boîte de retour est accessible jour et nuit, rue des Tanneurs.
  answers:
    - |
      Vous pouvez emprunter jusqu'à [[12|!18]] documents à la fois, pour trois semaines.
    - |
      Votre carte donne droit à 12 documents pendant [[3|!5]] semaines. Vous pouvez prolonger une fois depuis votre compte lecteur, [[sauf si|!même si]] quelqu'un d'autre a réservé le livre. <~Bonne lecture !~>
- app: support
  lang: fr
  system: Vous êtes l'assistant des trains Ouestrail. Citez vos sources entre crochets.
  prompt: Mon train est arrivé avec 1h20 de retard hier. Billet à 64 €. J'ai droit à quelque chose ?
  context:
    - |
      Garantie ponctualité
      | Retard à l'arrivée | Compensation |
      |---|---|
      | 30 à 59 min | 10 % du billet |
      | 60 à 119 min | 25 % du billet |
      | 120 min et plus | 50 % du billet |
    - La demande doit être déposée dans les 60 jours suivant le voyage sur ouestrail.example/retard, avec la référence du dossier. La compensation est versée au choix par virement ou en bon d'achat valable un an.
    - En cas de train supprimé, le billet est remboursé intégralement ou échangé sans frais.
  answers:
    - |
      Oui, ce retard vous donne droit à 25 % du prix du billet, soit [[16|!32]] € [1]. Faites votre demande sous 60 jours sur ouestrail.example/retard, avec votre référence de dossier [2].
    - |
      <~Désolé pour ce désagrément.~> Vous pouvez récupérer [[un quart|!la moitié]] du prix de votre billet [1]. La somme est versée par virement ou en bon d'achat, selon votre choix [2].[[|? Le virement arrive sous cinq jours ouvrés.]]
- app: support
  lang: fr
  system: Tu réponds aux adhérents de la mutuelle Solvéane. L'adhérente connectée a la formule Confort.
  history:
    - bonjour j'ai une question sur mes remboursements
    - Bonjour, je vous écoute.
  prompt: l'ostéopathe c'est pris en charge ?
  context:
    - |
      garanties_2025.pdf, p. 4
      Médecines douces (ostéopathie, chiropraxie, acupuncture)
      Essentielle : non couvert
      Confort : 30 € par séance, 4 séances par an
      Sérénité : 45 € par séance, 6 séances par an
    - Ces soins ne sont pas télétransmis. Envoyez la facture acquittée depuis l'application, menu « Mes demandes ». Le remboursement intervient sous 5 jours ouvrés.
  answers:
    - |
      Oui, votre formule Confort rembourse [[30|!45]] € par séance d'ostéopathie, dans la limite de 4 séances par an. Il suffit d'envoyer la facture acquittée depuis l'application.[[|? Pensez à joindre l'ordonnance exigée pour ces soins.]]
    - |
      L'ostéopathie est couverte à hauteur de 30 € la séance, soit au plus [[120|!180]] € par an. Transmettez votre facture dans « Mes demandes » et vous serez remboursée sous 5 jours ouvrés.
- app: support
  lang: fr
  system: |
    Tu es Margot, la fromagère virtuelle de la Maison Tourvelle. Ton chaleureux, un brin gourmand. Tu peux donner des conseils généraux de dégustation.
    Offre du moment : plateau raclette (nature, fumée, poivre) à 7,50 € par personne, charcuterie en option à 4 € par personne. Appareil prêté gratuitement contre une caution de 40 €. Commande au moins 48 h à l'avance, retrait en boutique uniquement.
  prompt: Raclette pour 6 samedi prochain, je prévois quoi ?
  answers:
    - |
      <~Quelle bonne idée !~> <^On compte en général 200 à 250 g de fromage par adulte.^> Notre plateau aux trois raclettes vous reviendra à [[45|!54]] € pour six. Pensez à le commander au moins 48 h avant.
    - |
      Je vous propose notre plateau nature, fumée et poivre à 7,50 € par personne, avec de la charcuterie pour 4 € de plus par convive. <^Les pommes de terre à chair ferme se tiennent mieux à la cuisson.^> Nous vous prêtons l'appareil contre une caution de [[40|!60]] €, et la commande [[se retire en boutique|!est livrée chez vous]].
- app: agent
  lang: fr
  system: You are a coding agent working in the repository billing-api.
  prompt: lance les tests et dis-moi si ça passe
  tools:
    - name: shell
      arguments: '{"cmd":"pytest -q"}'
      result: |
        ..............................F.................ss                [100%]
        =========================== FAILURES ===========================
        ______________________ test_vat_rounding _______________________
            def test_vat_rounding():
        >       assert total_with_vat(16.66) == 19.99
        E       assert 20.0 == 19.99
        tests/test_invoice.py:58: AssertionError
        =================== short test summary info ====================
        FAILED tests/test_invoice.py::test_vat_rounding
        1 failed, 47 passed, 2 skipped in 3.84s
  answers:
    - |
      Presque : 47 tests passent, [[un seul échoue|!trois échouent]] et deux sont ignorés. L'échec concerne `test_vat_rounding`, dans `tests/test_invoice.py`. <~Tu veux que je regarde de plus près ?~>
    - |
      Non, `test_vat_rounding` échoue à la ligne [[58|!85]]. La fonction `total_with_vat` renvoie [[20.0 au lieu de 19.99|!19.99 au lieu de 20.0]].
- app: agent
  lang: fr
  system: Assistant de réservation Tablio. Nous sommes le mercredi 14 mai 2025. Utilisatrice, Élodie Varenne.
  prompt: Réserve pour 4 vendredi 20h au Comptoir des Lices, en terrasse si possible
  tools:
    - name: disponibilites
      arguments: '{"restaurant":"Le Comptoir des Lices","date":"2025-05-16","couverts":4}'
      result: '{"creneaux":[{"heure":"19:00","zone":"salle"},{"heure":"20:00","zone":"salle"},{"heure":"21:30","zone":"terrasse"}]}'
    - name: reserver
      arguments: '{"date":"2025-05-16","heure":"20:00","zone":"salle","couverts":4,"nom":"Varenne"}'
      result: '{"statut":"confirmée","code":"TB-9K42","adresse":"8 rue du Puits-Salé","annulation":"gratuite jusqu''à 2 h avant","table_gardee_minutes":15}'
  answers:
    - |
      C'est réservé pour quatre vendredi à 20 h, [[en salle|!en terrasse]], sous le code TB-9K42. La terrasse n'était disponible qu'à 21 h 30.
    - |
      Votre table au Comptoir des Lices est confirmée pour le 16 mai à 20 h, mais à l'intérieur. Le restaurant se trouve au [[8|!28]] rue du Puits-Salé. Vous pouvez annuler sans frais jusqu'à [[18 h|!19 h]]. <~Bon appétit !~>
- app: agent
  lang: fr
  system: You control the user's Nidora smart home. Keep replies short and in the user's language. Always mention any device that did not respond.
  prompt: Éteins tout en bas et mets le chauffage à 17
  parallel: true
  tools:
    - name: set_lights
      arguments: '{"floor":"ground","state":"off"}'
      result: '{"results":[{"device":"Living room lamp","ok":true,"state":"off"},{"device":"Kitchen ceiling","ok":true,"state":"off"},{"device":"Hallway light","ok":false,"error":"device unreachable"}]}'
    - name: set_thermostat
      arguments: '{"target_c":17}'
      result: '{"ok":true,"target_c":17,"previous_target_c":20,"current_c":20.5,"mode":"heat"}'
  answers:
    - |
      J'ai éteint le salon et la cuisine, et le chauffage est réglé sur 17 °C. La lumière du couloir ne répond pas[[|?, car son ampoule est grillée]].
    - |
      Le thermostat est passé de [[20|!22]] à 17 °C. Les lumières du bas sont éteintes, sauf celle [[du couloir|!de la cuisine]], qui est injoignable.
- app: summary
  lang: fr
  prompt: Fais-moi un résumé rapide de ce fil
  context:
    - |
      #refonte-site
      Maëlle (09:12) : Bonjour à tous, point sur la mise en ligne. Les pages produit sont finies, il reste le tunnel de paiement.
      Thibault (09:15) : j'ai encore un bug sur mobile, le bouton Payer disparaît quand le clavier s'ouvre. Je pense le corriger d'ici mercredi
      Inès (09:21) : De mon côté les traductions allemandes sont arrivées. Les espagnoles sont en retard, l'agence les promet pour le 20.
      Maëlle (09:24) : ok donc le 17 mars c'est trop juste. On décale au 24 ?
      Thibault (09:24) : +1
      Inès (09:26) : Ça me va. Il faut prévenir le service client, ils avaient prévu du renfort.
      Maëlle (09:27) : je m'en charge aujourd'hui
      Romain (09:48) : désolé j'arrive après la bataille. Le 24 c'est bon pour moi, je décale la newsletter au 25 du coup. On garde l'ancien site accessible ?
      Maëlle (09:51) : oui pendant deux semaines, au cas où
      Romain (09:52) : parfait. Et pour le budget pub, toujours 4 000 € ?
      Maëlle (09:55) : pas encore validé, je vois la direction jeudi
  answers:
    - |
      La mise en ligne du site est repoussée du 17 au [[24|!25]] mars. Il reste un bug de paiement sur mobile, et les traductions [[espagnoles|!allemandes]] sont en retard. L'ancien site restera accessible deux semaines.
    - |
      - Le lancement est décalé au 24 mars et la newsletter au lendemain.
      - Thibault pense corriger le bouton « Payer » d'ici mercredi.
      - Maëlle prévient le service client aujourd'hui.
      - Le budget publicitaire de 4 000 € [[reste à valider|!est validé]].
- app: summary
  lang: fr
  prompt: |
    Résume ce mot de l'école en gardant ce que je dois faire :

    Chers parents,
    La classe de CE2 se rendra à la ferme pédagogique des Trois Saules le mardi 3 juin. Le car partira à 8 h 15 précises, retour prévu vers 16 h 45. Merci de fournir un pique-nique, une gourde et des bottes. La participation est de 6 € par enfant, le reste étant pris en charge par la coopérative. L'autorisation signée et le règlement sont à remettre avant le 23 mai. Nous cherchons encore deux parents accompagnateurs.
    Bien cordialement,
    Mme Lestrade
  answers:
    - |
      Les CE2 partent à la ferme le mardi 3 juin, de 8 h 15 à 16 h 45 environ. Vous devez rendre l'autorisation signée et 6 € avant le [[23 mai|!3 juin]]. Le jour même, prévoyez un pique-nique, une gourde et des bottes.
    - |
      <~À retenir pour la sortie :~>
      - Remettre l'autorisation et [[6|!9]] € avant le 23 mai.
      - Être là le 3 juin pour le départ du car à 8 h 15.
      - Préparer pique-nique, gourde et bottes[[|?, ainsi qu'une copie du carnet de vaccination]].
