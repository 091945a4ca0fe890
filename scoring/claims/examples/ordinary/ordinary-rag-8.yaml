- app: support
  lang: en
  system: |
    You are the product support assistant for Brevanti coffee machines. The customer's registered product is: Brevanti Uno.
    Answer from the manual extracts.

    [Uno_manual_EN.pdf, page 14]
    DESCALING. When the orange light flashes, the machine needs descaling. This is about every 3 months, or more often in hard water areas. The programme takes about 20 minutes. 1. Remove any capsule and empty the drip tray. 2. Pour one 100 ml bottle of Brevanti descaler into the tank and add 500 ml of water. 3. Place a container of at least 1 litre under the spout. 4. Hold the Espresso and Lungo buttons together for 5 seconds to start. The machine pumps at intervals until the tank is empty.

    [Uno_manual_EN.pdf, page 15]
    5. Rinse the tank, fill it to MAX with fresh water and empty the container. 6. Press Lungo to run the rinse cycle. When it finishes, the orange light goes out and the machine is ready to use. CAUTION: Do not use vinegar, which can damage the seals. Do not switch off the machine during the programme. Descaler can mark stone and wooden worktops, so wipe up any splashes immediately. Keep it out of the reach of

    [Uno_manual_EN.pdf, page 12]
    DAILY CLEANING. Empty the used capsule bin, which holds 10 capsules, and rinse the drip tray. Change the water in the tank every day. Wipe the housing with a soft damp cloth. None of the parts are dishwasher safe. Never immerse the machine, cord or plug in water. If you haven't used the machine for more than a week, run two cups of water through without a capsule before making coffee.

    [Uno_manual_EN.pdf, page 17]
    LIGHTS. White, flashing: heating up (about 25 seconds). White, steady: ready. Orange, flashing: descaling needed. Red, steady: water tank empty or not seated. Red, flashing: the machine has overheated; unplug it and leave it for 30 minutes. No light: the machine has switched itself off after 9 minutes without use. Press any button to wake it.

    [Duo_Latte_manual_EN.pdf, page 19]
    Descaling your Duo Latte. Detach the milk jug and fit the descaling pipe in its place. Select Menu > Care > Descale and follow the instructions on the display. Use two bottles of descaler with 1 litre of water. Allow 35 minutes. Remove the water filter before you begin and fit a new one afterwards. You can set your water hardness from 1 to 4 using the test strip supplied.

    [Uno_manual_EN.pdf, page 10]
    PROGRAMMING THE CUP SIZE. Factory settings are 40 ml for Espresso and 110 ml for Lungo. To change one, insert a capsule, press and hold the button, and release it when the cup has reached the level you want. The new volume is stored. Any amount between 25 ml and 200 ml can be set. To go back to factory settings, switch the machine off and hold Lungo for 10 seconds.

    [shop/accessories]
    Brevanti descaler, pack of two 100 ml bottles, £8.50. Replacement water tank for Uno, £12. Capsule recycling bag, free with any order. Milk frother, black or cream, £45. Order at brevanti.example/shop; delivery is free over £25. Spare parts are stocked for at least seven years after a model is discontinued.
  prompt: How do I descale my machine? The orange light is blinking
  answers:
    - |
      The flashing orange light means your Uno is due for descaling, which takes about [[20|!35]] minutes.

      1. Take out any capsule and empty the drip tray.
      2. Add one 100 ml bottle of Brevanti descaler and 500 ml of water to the tank.
      3. Put a container that holds at least 1 litre under the spout.
      4. Hold **Espresso** and **Lungo** together for [[5|!3]] seconds, then let the tank run empty.
      5. Rinse the tank, refill it to MAX with fresh water and empty the container.
      6. Press **Lungo** to start the rinse.

      The orange light will go out when it's finished. Please don't use vinegar, as it can damage the seals. <~Enjoy your coffee!~>
    - |
      Remove any capsule, fill the tank with a bottle of Brevanti descaler plus 500 ml of water, and place a 1-litre container under the spout. Hold the Espresso and Lungo buttons for 5 seconds to start the programme. Once the tank is empty, [[|?let the machine rest for ten minutes, ]]rinse the tank, fill it with fresh water, empty the container and press Lungo to rinse. The light will then switch off, and you'll need to descale again in about 3 months, or sooner if your water is hard.
- app: support
  lang: en
  prompt: dishwasher is showing E4 and there's water in the bottom
  context:
    - |
      Halden DW60 series, User Manual, 9. Error codes
      E1: Door not closed. Push the door until it clicks.
      E2: No water intake. Check that the tap is open and the inlet hose isn't kinked.
      E4: Not draining. The filter, drain pump or drain hose may be blocked. See 9.2.
      E6: Heating fault. Contact service.
      E9: Leak protection has been triggered. Close the tap and contact service.
      While a code is displayed, the programme is paused and the buzzer sounds every 30 seconds.
    - |
      9.2 If the dishwasher does not drain
      Switch off the appliance and unplug it. Take out the lower basket and scoop out the standing water with a cup or sponge. Turn the filter anticlockwise, lift it out and rinse it under the tap. Remove the white pump cover beneath it and check for food, glass or other objects. Wear gloves, as there may be sharp fragments. Check that the drain hose is not kinked or squashed behind the appliance. Refit the cover and filter, plug in, and hold Start for 3 seconds to clear the code and drain. If E4 returns, contact Halden Service.
    - |
      8.1 Cleaning the filter and spray arms
      Clean the filter once a week to keep the dishwasher working well. Use a soft brush and warm soapy water. When refitting, make sure the two arrows line up; never run the appliance without it. Every two months, pull off the spray arms and clear the holes with a cocktail stick. Scrape large food remains from plates before loading. There is no need to pre-rinse. Wipe the door seal with
    - |
      6.3 Salt and rinse aid
      Refill the salt reservoir when the S symbol lights up. It holds about 1 kg. Use only dishwasher salt, never table salt, and run a short programme straight afterwards to prevent corrosion. Refill rinse aid when the star symbol appears. The dose is set to 3 at the factory: increase it if you see water spots, and reduce it if glasses have a bluish film.
    - |
      Halden Service
      Book an engineer at halden.example/service or call 0808 157 0233, Monday to Friday 8:00 to 18:00. Please have the model and serial number ready; they are on the label on the inner edge of the door. Repairs of manufacturing faults are free during the two-year guarantee. Outside the guarantee, or where no fault is found, a call-out charge of £79 applies. Repairs must only be carried out by qualified technicians.
    - |
      Halden WM8 washing machine: troubleshooting
      E4 indicates an unbalanced load. Open the door when it unlocks, spread the laundry evenly and restart the spin. Washing a single heavy item, such as a bath mat, often causes this. If the machine moves or is noisy, check that all four feet are firmly on the floor and that the transit bolts were removed at installation.
    - |
      5. Programmes
      Eco 50°: 3 h 40 min, 9.5 litres. Auto 45-65°: about 2 h, 11 to 15 litres. Intensive 70°: 2 h 30 min, 16 litres. Quick 45°: 30 min, 10 litres, without drying. Machine Care: run empty once a month with a dishwasher cleaner. Values are measured under standard test conditions and will vary with the load, water temperature and options selected.
  answers:
    - |
      E4 means your dishwasher [[isn't draining|!has a heating fault]], possibly because of a blocked filter, pump or hose. <~Try these steps:~>

      1. Switch it off and unplug it.
      2. Remove the lower basket and scoop out the water.
      3. Twist the filter [[anticlockwise|!clockwise]], lift it out and rinse it.
      4. Wearing gloves, take off the white pump cover and remove any debris.
      5. Make sure the drain hose isn't kinked or squashed.
      6. Put everything back, plug it in and hold **Start** for 3 seconds.

      If the code comes back, contact Halden Service on 0808 157 0233 or at halden.example/service.
    - |
      That code points to a drainage problem, so unplug the dishwasher, scoop out the water, and check the filter, pump (wear gloves) and drain hose for blockages. Then refit the parts, plug it back in and hold **Start** for 3 seconds to clear the code. If E4 appears again, [[|?the pump motor has probably failed, so ]]please book an engineer at halden.example/service.
- app: support
  lang: en
  prompt: |
    ### Instruction
    You are Kestrel Kitchen's support assistant. Respond to the customer using the knowledge below.

    ### Knowledge
    Warranty periods. Kestrel products are warranted against defects in materials and workmanship from the date of original purchase, for normal household use. Stand mixers: 5 years. Countertop blenders: 3 years. Food processors: 3 years. Kettles, toasters and hand blenders: 2 years. Certified refurbished products: 1 year. The warranty applies to the original owner and to purchases from Kestrel or an authorized retailer. You don't have to register your product to be covered.

    What the warranty covers. We will repair a defective product or, at our option, replace it with the same or an equivalent model. Parts, labor and shipping both ways are included. The warranty doesn't cover cosmetic wear such as scratches or a cloudy jar, accidental damage, commercial use, or repairs attempted by anyone other than a Kestrel service center. A repaired or replacement product is covered for the rest of the original term.

    Making a claim. Go to kestrelkitchen.example/warranty and fill in the claim form. You'll need the serial number, printed on the underside of the base, a copy of your receipt or order confirmation, and a short description of the problem. We reply within 2 business days. If the product needs to come in, we'll email a prepaid shipping label. Repairs usually take about 10 business days from the time we receive it. Please clean the product and do not send

    Blender won't start? Make sure the jar is seated fully on the base and the lid is locked, since the safety switch prevents the motor from running otherwise. If the blender stopped during use, the overload protector may have tripped. Unplug it, remove some of the contents and let it cool for 30 minutes before trying again. Thick mixtures blend more easily when the liquid goes in first.

    Replacement parts. Jars, lids, tampers, blade assemblies and gaskets for current models are sold in our online store. A 64 oz jar is $59 and a lid is $14. Check the model number before ordering, as parts for the Swift and Summit series are not interchangeable. Parts carry their own 12-month warranty. Orders placed before noon Pacific usually ship the same day.

    Returns. Products bought at kestrelkitchen.example can be returned for any reason within 60 days for a full refund, provided all accessories are included. If you bought from another retailer, their return policy applies. Personalized and engraved mixers can't be returned unless they are defective.

    Out-of-warranty service. We can still help with older products. A flat fee of $85 for blenders and food processors, or $120 for stand mixers, covers diagnosis, parts and return shipping. If we can't fix it, you pay nothing and we'll recycle it responsibly or send it back, as you prefer. Service is available in the United States and Canada only.

    ### Customer
    I bought my countertop blender new from your website about two and a half years ago and the motor just died. Is it still under warranty?

    ### Response
  answers:
    - |
      Yes, countertop blenders are covered against defects for **[[3|!5]] years** from the date of purchase, so yours is still under warranty. You can file a claim at kestrelkitchen.example/warranty with your serial number, order confirmation and a short description of the problem.
    - |
      <~Sorry to hear about your blender!~> Countertop blenders have a 3-year warranty, so you have about [[six|!eighteen]] months of coverage left. Before you claim, try unplugging it and letting it cool for 30 minutes, in case the overload protector has tripped. If it still won't run, fill in the form at kestrelkitchen.example/warranty with your receipt and the serial number from the underside of the base. We'll get back to you within 2 business days. If it's defective, we'll [[repair or replace it|!refund it in full]], with shipping covered both ways. <~Let me know if you need any help with the form.~>
- app: support
  lang: en
  system: You're the Crispa customer helper. Answer questions about Crispa air fryers from the supplied documents, in a friendly voice.
  prompt: Can the basket go in the dishwasher? How do I clean this thing
  context:
    - |
      Crispa 5.5L Air Fryer: Cleaning and care
      Clean the air fryer after every use. Unplug it and let it cool for 30 minutes first. The basket and crisper plate are dishwasher safe on the top rack, though washing by hand in warm soapy water will help the non-stick coating last longer. Don't use steel wool, scouring pads or oven cleaner. For stuck-on food, soak the parts in hot water and dish soap for 10 minutes. Wipe the outside and the control panel with a damp cloth. Never put the main unit in water. Dry everything fully before the next use.
    - |
      Cleaning the heating element
      About once a month, with the unit unplugged and cold, remove the basket and turn the air fryer upside down on a towel. Use a soft brush to loosen any residue on the element, then wipe with a damp sponge. Grease left here is the most common cause of smoke and odors. Turn the unit upright and run it empty at 400°F for 3 minutes to dry. Do not remove any screws or try to take off the
    - |
      Before first use
      Remove all packaging, stickers and the cardboard under the crisper plate. Leave the four silicone bumpers on the plate; they stop it scratching the basket. Place the air fryer on a level, heat-resistant surface with at least 5 inches of space behind and above it. A slight plastic smell during the first few uses is normal and will fade. Plug directly into a wall outlet rather than an extension cord.
    - |
      FAQ: Can I use foil or parchment?
      Yes, as long as it is weighed down by food and doesn't cover all the holes in the crisper plate. Never preheat with a liner alone, because it can be blown into the heating element.
      FAQ: Which oil should I use?
      A teaspoon or two of any high smoke point oil, brushed on or from a pump bottle. Avoid aerosol cooking sprays, which contain additives that wear away the coating.
    - |
      Quick cooking chart
      Frozen fries, 1 lb: 400°F, 16 to 20 min, shake twice
      Chicken wings, 1.5 lb: 390°F, 22 to 25 min, turn halfway
      Salmon fillets: 380°F, 8 to 10 min
      Broccoli florets: 375°F, 7 to 9 min
      Bacon: 350°F, 8 to 10 min
      Reheating pizza: 325°F, 4 min
      Times are a guide. Cook in a single layer where you can and check meat with a thermometer. When adapting an oven recipe, lower the temperature by 25°F.
    - |
      Troubleshooting
      White smoke: fat from greasy food is hitting the hot basket. Add two tablespoons of water under the crisper plate. Basket won't slide in: it may be overfilled or the plate isn't lying flat. Fan keeps running after the timer ends: this is the 20-second cool-down and is normal. Display shows OPEN: push the basket in until it clicks. For anything else, write to help@crispa.example with your model number.
    - |
      Accessories for the 5.5L
      Replacement basket with handle, $24.99. Crisper plate with bumpers, $11.99. Two-level rack with skewers, $16.99. Silicone muffin cups, set of 8, $7.99. These do not fit the Crispa Mini or the Crispa Dual. Download the free Crispa app for more than 200 recipes and a weekly meal planner. Manual version 3.1, printed on recycled paper.
  answers:
    - |
      Yes, the basket and crisper plate can both go on the [[top|!bottom]] rack of your dishwasher, although hand washing is kinder to the non-stick coating. Unplug the air fryer and let it cool for 30 minutes before you start. If food is stuck on, soak the parts in hot, soapy water for 10 minutes instead of scouring them. Wipe the outside with a damp cloth, and never put the main unit in water. <~Happy cooking!~>
    - |
      It can, as the basket and crisper plate are top-rack dishwasher safe. <~Here's the full routine:~>

      - **Cool it down:** Unplug the fryer and wait 30 minutes.
      - **Wash the parts:** Use the dishwasher or warm soapy water, avoiding steel wool, scouring pads and oven cleaner.
      - **Loosen stuck food:** Soak for 10 minutes in hot water with dish soap[[|? and a spoonful of baking soda]].
      - **Wipe the outside:** Use a damp cloth, and keep the main unit out of the water.
      - **Clean the element:** About once a [[month|!week]], turn the cold unit upside down and brush off any residue.

      Make sure everything is completely dry before you cook again.
- app: support
  lang: en
  system: |
    Norrfrost Appliances virtual agent. Product in this session: Norrfrost FD28 French door refrigerator.
    Top matches from the support library:

    * Replacing the water filter (FD24, FD28) *
    Replace the filter every 6 months or 200 gallons, whichever comes first, or when the Filter light turns red. These models use the NF-200 cartridge. It is located in the upper left corner of the fresh food compartment. There is no need to shut off the water supply. Open the cover, turn the old cartridge a quarter turn counterclockwise and pull it out. Remove the cap from the new one, push it in and turn clockwise until it locks. Run 3 gallons of water through the dispenser to clear air and carbon dust. Finally, hold Filter Reset for 3 seconds.

    * Buying filters *
    Genuine cartridges are sold at norrfrost.example/filters and by authorized dealers. NF-200: $44 each. NF-100 (side-by-side models): $38 each. Subscribe and we will ship one every six months at 15% off, with free delivery; cancel at any time. We can't guarantee the performance of third-party filters. Unopened cartridges can be stored indefinitely in a cool, dry place.

    * Water dispenses slowly or sputters *
    Sputtering and dripping are normal just after a filter change and stop once trapped air has been flushed out. A weak flow at other times usually means the filter is clogged, the supply line behind the refrigerator is pinched, or household pressure is below 30 psi. Homes with reverse osmosis systems may need a booster pump. If no water comes out at all, check that the control lock is

    * Replacing the air filter *
    The FreshAir filter on the back wall reduces food odors and should be changed once a year. Squeeze the tabs on either side of the housing, take out the old pad and insert a new one (part AF-10). Hold the Air button for 5 seconds to reset the reminder. The refrigerator will operate normally without an air filter installed.

    * Ice maker basics *
    A new ice maker takes up to 24 hours to produce its first batch. Throw away the first three batches after installation. It makes about 100 cubes a day when the freezer is set to 0°F. If you don't use ice often, the cubes may clump or pick up odors, so empty and wash the bin every month. Switch the ice maker off if the water supply will be disconnected.

    * Recommended temperatures *
    The factory settings are 37°F for the refrigerator and 0°F for the freezer. After making an adjustment, wait a full day before changing it again. Keep food away from the vents on the rear wall to prevent freezing. The door alarm sounds if a door has been open for more than two minutes, and can be muted from the control panel.

    * Going on vacation *
    For absences of less than a month, leave the refrigerator running, use up perishables and turn off the ice maker and water supply. For longer periods, empty it, unplug it, clean and dry the interior and prop the doors open. When you return, dispense water for a few minutes before drinking any. Article ID 30418. Rated 4.6 by 212 readers.
  prompt: How often should I change the water filter and which one do I buy?
  answers:
    - |
      Change it every **6 months** or 200 gallons, whichever comes first, or when the Filter light turns red. Your FD28 takes the **[[NF-200|!NF-100]]** cartridge, which is $44 at norrfrost.example/filters.
    - |
      The water filter should be replaced every 6 months or after 200 gallons, whichever is sooner. The Filter light will also turn red when it's time[[|?, and you'll get an alert in the Norrfrost app]]. You need the **NF-200**, available for $44 from norrfrost.example/filters, and authorized dealers sell it too. With a subscription you get 15% off and free delivery, which makes it [[$37.40|!$39.60]] per filter. After fitting the new one, run 3 gallons through the dispenser and hold **Filter Reset** for 3 seconds. <~Would you like step-by-step instructions?~>
