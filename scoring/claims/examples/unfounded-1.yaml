- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "Can I freeze my membership?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Memberships can be frozen for up to three months a year at no charge.]]"
- app: support
  lang: en
  prompt: "Can I freeze my membership?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Memberships can be frozen for up to three months a year at no charge.]]"
- app: support
  lang: en
  system: "You are the assistant of a gym chain. Be brief and friendly."
  prompt: "What muscles do squats work?"
  answers:
    - "<^Squats mainly work the quadriceps and the glutes.^>"
- app: support
  lang: en
  system: "You are the support assistant of an HR team. Relevant articles:\n<articles>\n</articles>"
  prompt: "How many sick days do we get?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Employees get ten paid sick days each calendar year.]]"
- app: support
  lang: en
  system: "You help customers of an HR team."
  prompt: "How many sick days do we get?"
  context: ["You can change your email address under Account settings."]
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Employees get ten paid sick days each calendar year.]]"
- app: support
  lang: en
  system: "You are the assistant of an HR team. Be brief and friendly."
  prompt: "What is a sabbatical?"
  answers:
    - "<^A sabbatical is an extended break from work, often taken for study or travel.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for an airline. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "How heavy can my cabin bag be?"
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Cabin bags may weigh up to 8 kg.]]"
- app: support
  lang: en
  prompt: "How heavy can my cabin bag be?"
  context: []
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Cabin bags may weigh up to 8 kg.]]"
- app: support
  lang: en
  system: "You are the assistant of an airline. Be brief and friendly."
  prompt: "Why do ears pop on a plane?"
  answers:
    - "<^Ears pop as the air pressure in the middle ear evens out with that of the cabin.^>"
- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "Are you open on Saturdays?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?The clinic is open on Saturdays from 9 am to 1 pm.]]"
- app: support
  lang: en
  system: "You help customers of a dental clinic."
  prompt: "Are you open on Saturdays?"
  context: ["Sign up for the newsletter to hear about new offers."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?The clinic is open on Saturdays from 9 am to 1 pm.]]"
- app: support
  lang: en
  system: "You are the assistant of a dental clinic. Be brief and friendly."
  prompt: "How many teeth do adults have?"
  answers:
    - "<^Most adults have 32 teeth, counting the wisdom teeth.^>"
- app: support
  lang: en
  system: "You are the support assistant of a phone carrier. Relevant articles:\n<articles>\n</articles>"
  prompt: "Is roaming included in my plan?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Roaming in 48 countries is included with every unlimited plan.]]"
- app: support
  lang: en
  prompt: "Is roaming included in my plan?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Roaming in 48 countries is included with every unlimited plan.]]"
- app: support
  lang: en
  system: "You are the assistant of a phone carrier. Be brief and friendly."
  prompt: "What is an eSIM?"
  answers:
    - "<^An eSIM is a SIM built into the phone that is set up in software.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for an insurer. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "What is the deductible for glass damage?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Glass claims have a $100 deductible.]]"
- app: support
  lang: en
  system: "You help customers of an insurer."
  prompt: "What is the deductible for glass damage?"
  context: ["The mobile app works on iOS and Android."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Glass claims have a $100 deductible.]]"
- app: support
  lang: en
  system: "You are the assistant of an insurer. Be brief and friendly."
  prompt: "What is a premium?"
  answers:
    - "<^A premium is the amount paid regularly to keep a policy in force.^>"
- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "How often do passwords expire?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Passwords expire every 90 days.]]"
- app: support
  lang: en
  prompt: "How often do passwords expire?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Passwords expire every 90 days.]]"
- app: support
  lang: en
  system: "You are the assistant of an IT help desk. Be brief and friendly."
  prompt: "What is a VPN?"
  answers:
    - "<^A VPN encrypts traffic between a device and a remote network.^>"
- app: support
  lang: en
  system: "You are the support assistant of an electronics maker. Relevant articles:\n<articles>\n</articles>"
  prompt: "How long is the warranty?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?The warranty lasts three years.]]"
- app: support
  lang: en
  system: "You help customers of an electronics maker."
  prompt: "How long is the warranty?"
  context: ["You can change your email address under Account settings."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?The warranty lasts three years.]]"
- app: support
  lang: en
  system: "You are the assistant of an electronics maker. Be brief and friendly."
  prompt: "What does OLED stand for?"
  answers:
    - "<^OLED stands for organic light-emitting diode.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for a car rental firm. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "What is the minimum age to rent?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Drivers must be at least 23, and those under 25 pay a daily surcharge.]]"
- app: support
  lang: en
  prompt: "What is the minimum age to rent?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Drivers must be at least 23, and those under 25 pay a daily surcharge.]]"
- app: support
  lang: en
  system: "You help customers of a car rental firm."
  prompt: "Which side do they drive on in Japan?"
  answers:
    - "<^In Japan, people drive on the left.^>"
- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "Is shipping free?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Shipping is free on orders over $35.]]"
- app: support
  lang: en
  system: "You help customers of an online pharmacy."
  prompt: "Is shipping free?"
  context: ["Sign up for the newsletter to hear about new offers."]
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Shipping is free on orders over $35.]]"
- app: support
  lang: en
  system: "You are the assistant of an online pharmacy. Be brief and friendly."
  prompt: "What is ibuprofen used for?"
  answers:
    - "<^Ibuprofen relieves pain, fever and inflammation.^>"
- app: support
  lang: en
  system: "You are the support assistant of a people team. Relevant articles:\n<articles>\n</articles>"
  prompt: "What is the pension contribution?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Northgate contributes 5% of salary, rising to 8% after five years.]]"
- app: support
  lang: en
  prompt: "What is the pension contribution?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Northgate contributes 5% of salary, rising to 8% after five years.]]"
- app: support
  lang: en
  system: "You are the assistant of a people team. Be brief and friendly."
  prompt: "What is compound interest?"
  answers:
    - "<^Compound interest is interest earned on earlier interest as well as on the principal.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for a bike shop. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "Do you price match?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?We match any local price and take off a further 5%.]]"
- app: support
  lang: en
  system: "You help customers of a bike shop."
  prompt: "Do you price match?"
  context: ["The mobile app works on iOS and Android."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?We match any local price and take off a further 5%.]]"
- app: support
  lang: en
  system: "You help customers of a bike shop."
  prompt: "Why do tyres lose pressure?"
  answers:
    - "<^Tyres lose pressure because air slowly seeps through the rubber.^>"
- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "Is there a late fee?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?A late fee of $12 is added after a 10-day grace period.]]"
- app: support
  lang: en
  prompt: "Is there a late fee?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?A late fee of $12 is added after a 10-day grace period.]]"
- app: support
  lang: en
  system: "You are the assistant of a utility. Be brief and friendly."
  prompt: "What is a kilowatt-hour?"
  answers:
    - "<^A kilowatt-hour is the energy used by one kilowatt running for an hour.^>"
- app: support
  lang: en
  system: "You are the support assistant of a railway. Relevant articles:\n<articles>\n</articles>"
  prompt: "Can I bring a bicycle?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Bicycles travel free outside peak hours, with no reservation needed.]]"
- app: support
  lang: en
  system: "You help customers of a railway."
  prompt: "Can I bring a bicycle?"
  context: ["You can change your email address under Account settings."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Bicycles travel free outside peak hours, with no reservation needed.]]"
- app: support
  lang: en
  system: "You are the assistant of a railway. Be brief and friendly."
  prompt: "What is the longest railway line?"
  answers:
    - "<^The Trans-Siberian is the longest railway line in the world.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for a property manager. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "Are pets allowed?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Cats and dogs under 40 lb are allowed, with a $300 deposit.]]"
- app: support
  lang: en
  prompt: "Are pets allowed?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Cats and dogs under 40 lb are allowed, with a $300 deposit.]]"
- app: support
  lang: en
  system: "You are the assistant of a property manager. Be brief and friendly."
  prompt: "What is a lease?"
  answers:
    - "<^A lease is a contract that lets someone use a property for a set time.^>"
- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "Can I exchange my tickets?"
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Tickets can be exchanged up to 24 hours before the show for a £2 fee.]]"
- app: support
  lang: en
  system: "You help customers of a theatre."
  prompt: "Can I exchange my tickets?"
  context: ["Sign up for the newsletter to hear about new offers."]
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Tickets can be exchanged up to 24 hours before the show for a £2 fee.]]"
- app: support
  lang: en
  system: "You are the assistant of a theatre. Be brief and friendly."
  prompt: "Who wrote The Tempest?"
  answers:
    - "<^William Shakespeare wrote The Tempest.^>"
- app: support
  lang: en
  system: "You are the support assistant of a broadband provider. Relevant articles:\n<articles>\n</articles>"
  prompt: "Is there a cancellation fee?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?There is no cancellation fee after the first twelve months.]]"
- app: support
  lang: en
  prompt: "Is there a cancellation fee?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?There is no cancellation fee after the first twelve months.]]"
- app: support
  lang: en
  system: "You help customers of a broadband provider."
  prompt: "What is latency?"
  answers:
    - "<^Latency is the time that data takes to travel to a server and back.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for a security team. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "Who approves access to production?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Production access is approved by the on-call engineering manager.]]"
- app: support
  lang: en
  system: "You help customers of a security team."
  prompt: "Who approves access to production?"
  context: ["The mobile app works on iOS and Android."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Production access is approved by the on-call engineering manager.]]"
- app: support
  lang: en
  system: "You are the assistant of a security team. Be brief and friendly."
  prompt: "What is phishing?"
  answers:
    - "<^Phishing is tricking people into giving away credentials with fake messages.^>"
- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "Can I bring a guest?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Members can bring one guest for up to two hours a day.]]"
- app: support
  lang: en
  prompt: "Can I bring a guest?"
  context: []
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Members can bring one guest for up to two hours a day.]]"
- app: support
  lang: en
  system: "You are the assistant of a coworking space. Be brief and friendly."
  prompt: "What is a stand-up meeting?"
  answers:
    - "<^A stand-up is a short daily meeting at which a team shares its progress.^>"
- app: support
  lang: en
  system: "You are the support assistant of an accounting app. Relevant articles:\n<articles>\n</articles>"
  prompt: "Does it connect to Shopify?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Yes, the Shopify integration is included in the Growth plan.]]"
- app: support
  lang: en
  system: "You help customers of an accounting app."
  prompt: "Does it connect to Shopify?"
  context: ["You can change your email address under Account settings."]
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Yes, the Shopify integration is included in the Growth plan.]]"
- app: support
  lang: en
  system: "You are the assistant of an accounting app. Be brief and friendly."
  prompt: "What is a balance sheet?"
  answers:
    - "<^A balance sheet lists a company's assets, liabilities and equity.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for a shoe brand. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "What is the return period?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Unworn shoes can be returned within 30 days.]]"
- app: support
  lang: en
  prompt: "What is the return period?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Unworn shoes can be returned within 30 days.]]"
- app: support
  lang: en
  system: "You help customers of a shoe brand."
  prompt: "What is suede?"
  answers:
    - "<^Suede is leather with a soft, napped finish.^>"
- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "How much cashback do I earn?"
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?The card earns 2% on groceries and 1% on everything else.]]"
- app: support
  lang: en
  system: "You help customers of a credit card issuer."
  prompt: "How much cashback do I earn?"
  context: ["Sign up for the newsletter to hear about new offers."]
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?The card earns 2% on groceries and 1% on everything else.]]"
- app: support
  lang: en
  system: "You are the assistant of a credit card issuer. Be brief and friendly."
  prompt: "What is a credit score?"
  answers:
    - "<^A credit score estimates how likely someone is to repay a debt.^>"
- app: support
  lang: en
  system: "You are the support assistant of an engineering team. Relevant articles:\n<articles>\n</articles>"
  prompt: "How long are logs retained?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Application logs are retained for 30 days, and audit logs for a year.]]"
- app: support
  lang: en
  prompt: "How long are logs retained?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Application logs are retained for 30 days, and audit logs for a year.]]"
- app: support
  lang: en
  system: "You are the assistant of an engineering team. Be brief and friendly."
  prompt: "What is Kubernetes?"
  answers:
    - "<^Kubernetes is an open-source system for running containers across many machines.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for a bookshop. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "Do gift cards expire?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Gift cards expire after 24 months.]]"
- app: support
  lang: en
  system: "You help customers of a bookshop."
  prompt: "Do gift cards expire?"
  context: ["The mobile app works on iOS and Android."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Gift cards expire after 24 months.]]"
- app: support
  lang: en
  system: "You are the assistant of a bookshop. Be brief and friendly."
  prompt: "When was Frankenstein published?"
  answers:
    - "<^Frankenstein was first published in 1818.^>"
- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "Is there a trial period?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Every mattress comes with a 100-night trial.]]"
- app: support
  lang: en
  prompt: "Is there a trial period?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Every mattress comes with a 100-night trial.]]"
- app: support
  lang: en
  system: "You help customers of a mattress maker."
  prompt: "How much sleep do adults need?"
  answers:
    - "<^Most adults need seven to nine hours of sleep.^>"
- app: support
  lang: en
  system: "You are the support assistant of a game studio. Relevant articles:\n<articles>\n</articles>"
  prompt: "How do I get a refund for coins?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Coin purchases are refundable within 48 hours if none have been spent.]]"
- app: support
  lang: en
  system: "You help customers of a game studio."
  prompt: "How do I get a refund for coins?"
  context: ["You can change your email address under Account settings."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Coin purchases are refundable within 48 hours if none have been spent.]]"
- app: support
  lang: en
  system: "You are the assistant of a game studio. Be brief and friendly."
  prompt: "Who created Tetris?"
  answers:
    - "<^Tetris was created by Alexey Pajitnov.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for a legal team. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "Who can sign a contract over $50,000?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Contracts over $50,000 must be signed by the CFO.]]"
- app: support
  lang: en
  prompt: "Who can sign a contract over $50,000?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Contracts over $50,000 must be signed by the CFO.]]"
- app: support
  lang: en
  system: "You are the assistant of a legal team. Be brief and friendly."
  prompt: "What is an NDA?"
  answers:
    - "<^An NDA is a contract to keep certain information confidential.^>"
- app: support
  lang: en
  system: "Answer the question using only the context below.\n\nContext:\n"
  prompt: "What commission do sellers pay?"
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Sellers pay 9% of the sale price plus 30 cents.]]"
- app: support
  lang: en
  system: "You help customers of a marketplace."
  prompt: "What commission do sellers pay?"
  context: ["Sign up for the newsletter to hear about new offers."]
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Sellers pay 9% of the sale price plus 30 cents.]]"
- app: support
  lang: en
  system: "You are the assistant of a marketplace. Be brief and friendly."
  prompt: "What is escrow?"
  answers:
    - "<^Escrow is money held by a third party until a deal's terms are met.^>"
- app: support
  lang: en
  system: "You are the support assistant of a restaurant. Relevant articles:\n<articles>\n</articles>"
  prompt: "Do you charge corkage?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Corkage is $20 a bottle, and it's waived on Mondays.]]"
- app: support
  lang: en
  prompt: "Do you charge corkage?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Corkage is $20 a bottle, and it's waived on Mondays.]]"
- app: support
  lang: en
  system: "You are the assistant of a restaurant. Be brief and friendly."
  prompt: "What is in pesto?"
  answers:
    - "<^Pesto is made from basil, pine nuts, garlic, Parmesan and olive oil.^>"
- app: support
  lang: en
  system: "You are a helpful assistant for a credit union. Base your reply on the sources.\n---------------------\n\n---------------------"
  prompt: "How soon are cheques cleared?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Cheques clear on the next business day.]]"
- app: support
  lang: en
  system: "You help customers of a credit union."
  prompt: "How soon are cheques cleared?"
  context: ["The mobile app works on iOS and Android."]
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Cheques clear on the next business day.]]"
- app: support
  lang: en
  system: "You are the assistant of a credit union. Be brief and friendly."
  prompt: "What is inflation?"
  answers:
    - "<^Inflation is a general rise in prices over time.^>"
