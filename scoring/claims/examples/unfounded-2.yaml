- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "What is the fee for a wire transfer?"
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Domestic wires cost $25, and international wires cost $45.]]"
- app: support
  lang: en
  prompt: "What is the fee for a wire transfer?"
  context: ["Our offices are closed on public holidays."]
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Domestic wires cost $25, and international wires cost $45.]]"
- app: support
  lang: en
  system: "You help customers of a regional bank."
  prompt: "What does APR stand for?"
  answers:
    - "<^APR stands for annual percentage rate.^>"
- app: support
  lang: en
  system: "You answer questions for a furniture shop from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "How long does delivery take?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Standard delivery takes 5 to 7 working days.]]"
- app: support
  lang: en
  system: "You help customers of a furniture shop."
  prompt: "How long does delivery take?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Standard delivery takes 5 to 7 working days.]]"
- app: support
  lang: en
  system: "You are the assistant of a furniture shop. Be brief and friendly."
  prompt: "Is oak a hardwood?"
  answers:
    - "<^Yes, oak is a hardwood.^>"
- app: support
  lang: en
  system: "You are the assistant of a software company. Be brief and friendly."
  prompt: "What is the API rate limit?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?The API allows 600 requests per minute for each key.]]"
- app: support
  lang: en
  prompt: "What is the API rate limit?"
  context: ["We were founded in 2011 and have 140 staff."]
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?The API allows 600 requests per minute for each key.]]"
- app: support
  lang: en
  system: "You help customers of a software company."
  prompt: "What does HTTP 404 mean?"
  answers:
    - "<^A 404 means that the server could not find the requested resource.^>"
- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "How many books can I borrow?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Undergraduates can borrow up to 15 books at a time.]]"
- app: support
  lang: en
  system: "You help customers of a university library."
  prompt: "How many books can I borrow?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Undergraduates can borrow up to 15 books at a time.]]"
- app: support
  lang: en
  system: "You help customers of a university library."
  prompt: "Who wrote Middlemarch?"
  answers:
    - "<^Middlemarch was written by George Eliot.^>"
- app: support
  lang: en
  system: "You answer questions for a hotel from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "What time is check-out?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Check-out is at 11 am.]]"
- app: support
  lang: en
  prompt: "What time is check-out?"
  context: ["Lost property is kept at the front desk."]
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Check-out is at 11 am.]]"
- app: support
  lang: en
  system: "You are the assistant of a hotel. Be brief and friendly."
  prompt: "What is the capital of Portugal?"
  answers:
    - "<^The capital of Portugal is Lisbon.^>"
- app: support
  lang: en
  system: "You are the assistant of a meal kit service. Be brief and friendly."
  prompt: "When is the cutoff to skip a week?"
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Boxes must be skipped by midnight on the Wednesday before delivery.]]"
- app: support
  lang: en
  system: "You help customers of a meal kit service."
  prompt: "When is the cutoff to skip a week?"
  context: []
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Boxes must be skipped by midnight on the Wednesday before delivery.]]"
- app: support
  lang: en
  system: "You help customers of a meal kit service."
  prompt: "At what temperature is chicken safe?"
  answers:
    - "<^Chicken is safe to eat at an internal temperature of 74 °C.^>"
- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "When is garden waste collected?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Garden waste is collected every other Tuesday from March to November.]]"
- app: support
  lang: en
  prompt: "When is garden waste collected?"
  context: ["Our offices are closed on public holidays."]
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Garden waste is collected every other Tuesday from March to November.]]"
- app: support
  lang: en
  system: "You are the assistant of a city council. Be brief and friendly."
  prompt: "Can glass be recycled?"
  answers:
    - "<^Glass can be recycled again and again without losing quality.^>"
- app: support
  lang: en
  system: "You answer questions for a streaming service from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "How many screens can I use?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?The Standard plan streams on two screens at once.]]"
- app: support
  lang: en
  system: "You help customers of a streaming service."
  prompt: "How many screens can I use?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?The Standard plan streams on two screens at once.]]"
- app: support
  lang: en
  system: "You are the assistant of a streaming service. Be brief and friendly."
  prompt: "Who directed Jaws?"
  answers:
    - "<^Jaws was directed by Steven Spielberg.^>"
- app: support
  lang: en
  system: "You are the assistant of a payroll provider. Be brief and friendly."
  prompt: "When do we get paid?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Salaries are paid on the 25th of each month.]]"
- app: support
  lang: en
  prompt: "When do we get paid?"
  context: ["We were founded in 2011 and have 140 staff."]
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Salaries are paid on the 25th of each month.]]"
- app: support
  lang: en
  system: "You help customers of a payroll provider."
  prompt: "What is gross pay?"
  answers:
    - "<^Gross pay is earnings before taxes and other deductions.^>"
- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "Do students get a discount?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Students pay half price with a valid ID.]]"
- app: support
  lang: en
  system: "You help customers of a museum."
  prompt: "Do students get a discount?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Students pay half price with a valid ID.]]"
- app: support
  lang: en
  system: "You are the assistant of a museum. Be brief and friendly."
  prompt: "Who painted The Starry Night?"
  answers:
    - "<^Vincent van Gogh painted The Starry Night.^>"
- app: support
  lang: en
  system: "You answer questions for a cloud host from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "Where is customer data stored?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?All customer data is stored in Frankfurt and backed up to Dublin.]]"
- app: support
  lang: en
  prompt: "Where is customer data stored?"
  context: ["Lost property is kept at the front desk."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?All customer data is stored in Frankfurt and backed up to Dublin.]]"
- app: support
  lang: en
  system: "You are the assistant of a cloud host. Be brief and friendly."
  prompt: "What is a CDN?"
  answers:
    - "<^A CDN serves cached content from servers near the user.^>"
- app: support
  lang: en
  system: "You are the assistant of a language school. Be brief and friendly."
  prompt: "How large are the classes?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Classes have at most eight students.]]"
- app: support
  lang: en
  system: "You help customers of a language school."
  prompt: "How large are the classes?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Classes have at most eight students.]]"
- app: support
  lang: en
  system: "You help customers of a language school."
  prompt: "Where is Catalan spoken?"
  answers:
    - "<^Catalan is spoken mainly in Catalonia, Valencia, the Balearic Islands and Andorra.^>"
- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "Can I return opened food?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Opened pet food can be returned within 60 days for store credit.]]"
- app: support
  lang: en
  prompt: "Can I return opened food?"
  context: ["Our offices are closed on public holidays."]
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Opened pet food can be returned within 60 days for store credit.]]"
- app: support
  lang: en
  system: "You help customers of a pet store."
  prompt: "Is chocolate bad for dogs?"
  answers:
    - "<^Yes, chocolate is toxic to dogs.^>"
- app: support
  lang: en
  system: "You answer questions for a design tool from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "Is there a free trial?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Every paid plan comes with a 14-day free trial.]]"
- app: support
  lang: en
  system: "You help customers of a design tool."
  prompt: "Is there a free trial?"
  context: []
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Every paid plan comes with a 14-day free trial.]]"
- app: support
  lang: en
  system: "You are the assistant of a design tool. Be brief and friendly."
  prompt: "What is a vector image?"
  answers:
    - "<^A vector image is made of shapes, so it scales without losing sharpness.^>"
- app: support
  lang: en
  system: "You are the assistant of a finance team. Be brief and friendly."
  prompt: "What is the limit for meals when travelling?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Meals are reimbursed up to $75 a day.]]"
- app: support
  lang: en
  prompt: "What is the limit for meals when travelling?"
  context: ["We were founded in 2011 and have 140 staff."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?Meals are reimbursed up to $75 a day.]]"
- app: support
  lang: en
  system: "You are the assistant of a finance team. Be brief and friendly."
  prompt: "What is depreciation?"
  answers:
    - "<^Depreciation spreads the cost of an asset over its useful life.^>"
- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "What is the largest parcel you take?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Parcels can weigh up to 30 kg and be up to 120 cm long.]]"
- app: support
  lang: en
  system: "You help customers of a courier."
  prompt: "What is the largest parcel you take?"
  context: []
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Parcels can weigh up to 30 kg and be up to 120 cm long.]]"
- app: support
  lang: en
  system: "You help customers of a courier."
  prompt: "How many pounds are in a kilogram?"
  answers:
    - "<^A kilogram is about 2.2 pounds.^>"
- app: support
  lang: en
  system: "You answer questions for a nursery from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "What are the fees for a full day?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?A full day costs £62, including lunch.]]"
- app: support
  lang: en
  prompt: "What are the fees for a full day?"
  context: ["Lost property is kept at the front desk."]
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?A full day costs £62, including lunch.]]"
- app: support
  lang: en
  system: "You help customers of a nursery."
  prompt: "When do babies start walking?"
  answers:
    - "<^Most babies take their first steps at around twelve months.^>"
- app: support
  lang: en
  system: "You are the assistant of a coffee roaster. Be brief and friendly."
  prompt: "Do you ship abroad?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?We ship to Canada, the UK and most of Europe.]]"
- app: support
  lang: en
  system: "You help customers of a coffee roaster."
  prompt: "Do you ship abroad?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?We ship to Canada, the UK and most of Europe.]]"
- app: support
  lang: en
  system: "You are the assistant of a coffee roaster. Be brief and friendly."
  prompt: "Where did coffee originate?"
  answers:
    - "<^Coffee originated in Ethiopia.^>"
- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "When does the season open?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?The season opens on 28 November.]]"
- app: support
  lang: en
  prompt: "When does the season open?"
  context: ["Our offices are closed on public holidays."]
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?The season opens on 28 November.]]"
- app: support
  lang: en
  system: "You are the assistant of a ski resort. Be brief and friendly."
  prompt: "What is the highest mountain in the Alps?"
  answers:
    - "<^Mont Blanc is the highest mountain in the Alps.^>"
- app: support
  lang: en
  system: "You answer questions for a benefits desk from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "Does the company pay for courses?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Halden reimburses up to $2,000 a year for approved courses.]]"
- app: support
  lang: en
  system: "You help customers of a benefits desk."
  prompt: "Does the company pay for courses?"
  context: []
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?Halden reimburses up to $2,000 a year for approved courses.]]"
- app: support
  lang: en
  system: "You help customers of a benefits desk."
  prompt: "What is an MBA?"
  answers:
    - "<^An MBA is a postgraduate degree in business administration.^>"
- app: support
  lang: en
  system: "You are the assistant of a hospital. Be brief and friendly."
  prompt: "What are the visiting hours?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Visiting hours are 2 pm to 8 pm daily.]]"
- app: support
  lang: en
  prompt: "What are the visiting hours?"
  context: ["We were founded in 2011 and have 140 staff."]
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Visiting hours are 2 pm to 8 pm daily.]]"
- app: support
  lang: en
  system: "You are the assistant of a hospital. Be brief and friendly."
  prompt: "What is a normal resting heart rate?"
  answers:
    - "<^A normal resting heart rate for adults is 60 to 100 beats a minute.^>"
- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "How long does installation take?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Our crews finish most installations in two days.]]"
- app: support
  lang: en
  system: "You help customers of a solar installer."
  prompt: "How long does installation take?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?Our crews finish most installations in two days.]]"
- app: support
  lang: en
  system: "You are the assistant of a solar installer. Be brief and friendly."
  prompt: "How do solar panels work?"
  answers:
    - "<^Solar panels turn sunlight into electricity through the photovoltaic effect.^>"
- app: support
  lang: en
  system: "You answer questions for a ferry line from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "Is there food on board?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?There is a café on the upper deck of every crossing.]]"
- app: support
  lang: en
  prompt: "Is there food on board?"
  context: ["Lost property is kept at the front desk."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?There is a café on the upper deck of every crossing.]]"
- app: support
  lang: en
  system: "You are the assistant of a ferry line. Be brief and friendly."
  prompt: "Which sea lies between Sweden and Poland?"
  answers:
    - "<^The Baltic Sea lies between Sweden and Poland.^>"
- app: support
  lang: en
  system: "You are the assistant of a people team. Be brief and friendly."
  prompt: "Can I work from abroad?"
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Staff may work from another country for up to 20 days a year.]]"
- app: support
  lang: en
  system: "You help customers of a people team."
  prompt: "Can I work from abroad?"
  context: []
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Staff may work from another country for up to 20 days a year.]]"
- app: support
  lang: en
  system: "You are the assistant of a people team. Be brief and friendly."
  prompt: "What time zone is Tokyo in?"
  answers:
    - "<^Tokyo is on Japan Standard Time, nine hours ahead of UTC.^>"
- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "What does a state return cost?"
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Each state return costs $39.]]"
- app: support
  lang: en
  prompt: "What does a state return cost?"
  context: ["Our offices are closed on public holidays."]
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Each state return costs $39.]]"
- app: support
  lang: en
  system: "You are the assistant of a tax service. Be brief and friendly."
  prompt: "What is a W-2?"
  answers:
    - "<^A W-2 is the US form that reports an employee's yearly wages and withheld tax.^>"
- app: support
  lang: en
  system: "You answer questions for a garden centre from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "Are plants guaranteed?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?All hardy plants are guaranteed for five years.]]"
- app: support
  lang: en
  system: "You help customers of a garden centre."
  prompt: "Are plants guaranteed?"
  context: []
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?All hardy plants are guaranteed for five years.]]"
- app: support
  lang: en
  system: "You are the assistant of a garden centre. Be brief and friendly."
  prompt: "What is a perennial?"
  answers:
    - "<^A perennial is a plant that lives for more than two years.^>"
- app: support
  lang: en
  system: "You are the assistant of a swimming pool. Be brief and friendly."
  prompt: "How warm is the water?"
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?The main pool is kept at 28 °C.]]"
- app: support
  lang: en
  prompt: "How warm is the water?"
  context: ["We were founded in 2011 and have 140 staff."]
  answers:
    - "<~I'm not able to confirm that.~>"
    - "[[|?The main pool is kept at 28 °C.]]"
- app: support
  lang: en
  system: "You help customers of a swimming pool."
  prompt: "How long is an Olympic pool?"
  answers:
    - "<^An Olympic pool is 50 metres long.^>"
- app: support
  lang: en
  system: "Use the retrieved passages to answer. If they do not help, say so.\n\nPassages:\n\n"
  prompt: "How long does the battery last?"
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?The battery lasts about 420 shots on a charge.]]"
- app: support
  lang: en
  system: "You help customers of a camera maker."
  prompt: "How long does the battery last?"
  context: []
  answers:
    - "<~I don't have that information, sorry.~>"
    - "[[|?The battery lasts about 420 shots on a charge.]]"
- app: support
  lang: en
  system: "You are the assistant of a camera maker. Be brief and friendly."
  prompt: "What is aperture?"
  answers:
    - "<^Aperture is the size of the lens opening that lets in light.^>"
- app: support
  lang: en
  system: "You answer questions for an analytics product from its knowledge base.\n\n### Knowledge base\n(none)"
  prompt: "Does it support single sign-on?"
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?SAML single sign-on is available on the Enterprise plan only.]]"
- app: support
  lang: en
  prompt: "Does it support single sign-on?"
  context: ["Lost property is kept at the front desk."]
  answers:
    - "<~The sources I have don't cover that.~>"
    - "[[|?SAML single sign-on is available on the Enterprise plan only.]]"
- app: support
  lang: en
  system: "You are the assistant of an analytics product. Be brief and friendly."
  prompt: "What is a median?"
  answers:
    - "<^The median is the middle value of a sorted list.^>"
- app: support
  lang: en
  system: "You are the assistant of a campsite. Be brief and friendly."
  prompt: "Are fires permitted?"
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Fires are permitted in the raised pits until 10:30 pm.]]"
- app: support
  lang: en
  system: "You help customers of a campsite."
  prompt: "Are fires permitted?"
  context: []
  answers:
    - "<~I couldn't find anything about that.~>"
    - "[[|?Fires are permitted in the raised pits until 10:30 pm.]]"
- app: support
  lang: en
  system: "You are the assistant of a campsite. Be brief and friendly."
  prompt: "How do I find the North Star?"
  answers:
    - "<^The two outer stars of the Big Dipper's bowl point to the North Star.^>"
