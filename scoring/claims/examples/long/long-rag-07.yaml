- app: support
  lang: en
  system: |
    You are the product help assistant for Norrvik Home appliances. Use the manual passages retrieved. Never tell a customer to remove the cabinet panels or work on wiring. Registered product: Norrvik WashLine WL-860 front loader, purchased 18 November 2022, registered 2 December 2022. Today: 7 July 2025.
  history:
    - |
      washing machine stopped mid cycle, full of water, door won't open and my work clothes are in there
    - |
      Let's get them out. Is there a code on the display, and can you hear anything when it tries to run?
  prompt: |
    E21 and a sort of humming. what do I do. and if it's actually broken is it still under warranty
  context:
    - |
      WL-840_WL-860_user_manual_EN.pdf, p. 38
      TROUBLESHOOTING: DISPLAY CODES
      E10 No water entering. Open the tap, straighten the inlet hose, clean the inlet mesh.
      E12 Water in the base tray. Close the tap and call service.
      E21 Water not drained within 8 minutes. Clean the pump filter (p. 33) and check that the drain hose is not kinked or blocked.
      E24 Too much foam. Wait; the machine will add a rinse. Use less detergent.
      E30 Door not locked. Remove trapped laundry and close firmly.
      E43 Load unbalanced. Redistribute the laundry and select Spin.
      E57 Motor fault. Unplug for 30 minutes. If it recurs, call service.
      To clear a code after dealing with the cause, hold Start/Pause for 5 seconds.
    - |
      WL-840_WL-860_user_manual_EN.pdf, p. 33
      EMERGENCY DRAINING AND CLEANING THE PUMP FILTER
      WARNING: risk of scalding. After a programme at 60 °C or above, let the water cool for one hour.
      1. Switch off and pull out the mains plug. 2. Open the flap at the bottom right of the front. 3. Put a shallow tray and towels on the floor. The drum can hold up to 18 litres. 4. Unclip the small black hose, remove its stopper and let the water run out, replacing the stopper each time you empty the tray. 5. Only when the flow has stopped, unscrew the filter anticlockwise. 6. Remove fluff, coins and other objects, and check that the impeller behind the filter turns. It is normal for it to move in small jerks. 7. Screw the filter in until the handle is
    - |
      WL-840_WL-860_user_manual_EN.pdf, p. 34
      vertical. Refit the stopper and clip the hose back. 8. Pour 1 litre of water into the main wash compartment, plug in and run the Drain programme, watching the flap for leaks. Clean the filter every three months.
      OPENING THE DOOR IN AN EMERGENCY
      The door stays locked while there is water in the drum, and for two minutes after the power is cut. If it does not release after draining, pull the orange tab beside the pump filter downward until you hear a click. Never use the tab while water is visible through the glass or the drum is turning. Do not force the handle: a broken handle is not covered by the warranty.
    - |
      WD-900_washer-dryer_manual_EN.pdf, p. 44
      Fault codes
      E18 Drain fault. Clean the pump filter behind the plinth at the bottom left. The plinth is released with a flat screwdriver. This model has no emergency drain hose, so loosen the filter slowly.
      E21 Drying temperature sensor fault. Washing programmes may still be used. Call service.
      E22 Lint filter blocked. Run the Lint Flush programme with the drum empty.
      E60 Overheating. Leave the door closed and let the cooling fan finish.
      To reset, turn the dial to Off and press Temp and Spin together for 3 seconds. The emergency door release is a green cord, located behind the detergent drawer.
    - |
      Norrvik warranty terms (appliances bought from 1 January 2021)
      All appliances: 2 years, parts and labour, from the date of purchase.
      Norrvik 5: if you register a washing machine, dryer or dishwasher within 90 days of purchase, parts are covered for a further 3 years. During those years labour is charged at our fixed rate.
      Motor: the SilentDrive drum motor is covered for 10 years, part only. This does not include the drain pump, which is treated as an ordinary part.
      Repairs must be carried out by a Norrvik engineer. Keep your receipt. The warranty passes to a new owner if the appliance is sold, and does not affect your statutory rights.
    - |
      Norrvik warranty terms: exclusions
      The warranty does not cover faults caused by foreign objects (such as coins, hair grips or bra wires), blocked household plumbing, limescale, frost, pests, failure to remove the transit bolts, or commercial use. Routine maintenance described in the manual is the owner's responsibility, and doing it yourself does not affect the warranty. If our engineer finds that the cause is excluded, or finds no fault, the visit and any parts are chargeable even within the first two years. We do not compensate for laundrette costs or time taken off work, and cosmetic damage must be reported within 7 days of delivery.
    - |
      Service price list 2025 (including VAT)
      | Appliance | Fixed labour charge | Typical wait |
      |---|---|---|
      | Washing machines, dryers | £89 | 3 working days |
      | Washer-dryers | £109 | 3 working days |
      | Dishwashers | £85 | 4 working days |
      | Fridges and freezers | £119 | 2 working days |
      | Ovens and hobs | £99 | 5 working days |
      The charge covers the call-out and any return visits for the same fault. Book at norrvik.example/repair with the serial number from inside the door frame. Morning and afternoon slots are available Monday to Friday. Cancel by noon on the previous day to avoid a £30 fee. Repairs are guaranteed for 12 months.
    - |
      WL-840_WL-860_installation_guide.pdf, p. 7
      Connecting the drain hose. The highest point of the hose must be between 60 and 100 cm above the floor. Do not push it more than 12 cm into a standpipe, or water may siphon out during the wash. When connecting to a sink trap, make sure the blanking cap inside the spigot has been cut away; this is the most common cause of drain errors on newly installed machines. The hose may be extended to a total of 3 metres with kit NV-2207. Leave 5 cm between the back of the machine and the wall so that the hose is not crushed. Level the feet and tighten the lock nuts against the housing.
    - |
      Support article 1162: Is this noise normal?
      Clicking at the start and end of a programme is the door lock. A hiss is the water valve. A slurping sound in short bursts is the pump emptying the last of the water, and is normal. A steady hum with no water leaving usually means that something is jamming the pump impeller. Rattling during the spin suggests an object between the drum and the tub. A rumble that has grown louder over months may be the bearings, and needs an engineer. Banging on the very first wash means that the transit bolts are still in place: stop the machine at once.
      87% of readers found this useful.
    - |
      Product safety notice, March 2024
      We are contacting owners of Norrvik TD-410 and TD-415 vented tumble dryers made between May and September 2020 (serial numbers starting 2019 to 2039). In rare cases a relay can overheat. Please stop using the dryer, unplug it, and use our online checker to arrange a free modification at your home. No washing machines, washer-dryers or heat pump dryers are affected by this notice. If you have passed the appliance on to someone else, please share this information with them. We apologise for the inconvenience.
    - |
      WL-840_WL-860_user_manual_EN.pdf, p. 31
      CARE AND CLEANING. Run Drum Clean once a month with no laundry; the tub symbol lights after every 40 washes as a reminder. Wipe the door seal after use and leave the door ajar. Press the blue catch to pull out the detergent drawer, and rinse it under the tap. In hard water areas use a descaler made for washing machines twice a year. Do not use vinegar, solvents or scouring pads. Empty pockets before washing and put small items such as baby socks in a mesh bag. If the machine stands in a room that may freeze, disconnect the inlet hose and drain the pump.
  answers:
    - |
      On your model, E21 means [[the water isn't draining|!a temperature sensor has failed]], and the hum suggests something is jamming the pump.

      1. Switch off and unplug, and wait an hour if it was a wash at 60 °C or hotter.
      2. Open the flap at the bottom [[right|!left]] and put down a tray and towels.
      3. Let the water out through the small black hose, as there may be up to [[18|!8]] litres.
      4. Unscrew the filter anticlockwise, clear it out and check that the impeller turns.
      5. Refit the filter and the hose stopper.

      If the door is still locked once it's empty, pull the orange tab next to the filter downward.

      You registered in time for the extended warranty, so parts are covered until November [[2027|!2025]]. Labour would cost £89, and damage from something like a coin isn't covered.
    - |
      This is a drainage fault that you may well be able to clear yourself, and doing so won't affect your warranty [1][6]. Unplug the machine, let any hot water cool, empty it through the little hose behind the bottom flap, then clean the pump filter [2]. Use the door release tab [[only after the water is out|!first, so the drum drains faster]] [3]. When everything's back together, pour a litre of water into the main wash compartment and run Drain to check for leaks [3]. Holding Start/Pause for five seconds clears the code [1].

      Your two years of full cover ended last November, so you now have [[parts-only cover|!cover for labour but not parts]] [5]. An engineer's visit is a fixed [[£89|!£109]], with a typical wait of three working days [7].[[|? Our engineers carry replacement pumps on the van.]]
- app: support
  lang: en
  prompt: |
    I've got the Halcyon Arc 55 TV and a new games console. I can't get 4K 120Hz, it only offers 60. Console's in HDMI 1, soundbar is in HDMI 3. What am I doing wrong?
  context:
    - |
      Halcyon Arc series (48", 55", 65") e-Manual > Connections > HDMI inputs
      HDMI 1 (side): up to 4K 60 Hz, HDR10
      HDMI 2 (side): up to 4K 60 Hz, HDR10
      HDMI 3 (rear): up to 4K 120 Hz, VRR, ALLM, eARC/ARC
      HDMI 4 (rear): up to 4K 120 Hz, VRR, ALLM
      Only HDMI 3 can send the TV's sound to a soundbar or receiver. All inputs accept 1080p at 120 Hz. The 43" Arc has a 60 Hz panel and does not support 120 Hz on any input. When wall mounting, connect rear cables first or use right-angle adapters.
    - |
      Halcyon Arc series e-Manual > Picture > Signal format
      For compatibility with older equipment, every input is set to Standard at the factory, which limits it to 4K 60 Hz. To change this, switch to the input, then go to Settings > Inputs > Signal Format and choose:
      Standard: older set-top boxes and disc players
      Enhanced: 4K 60 Hz with full colour depth
      Enhanced Plus: 4K 120 Hz and VRR (supported inputs only)
      The setting is stored separately for each input. The screen will go black for a few seconds. Restart the connected device afterwards so that it detects the new
    - |
      Halcyon Summit series e-Manual > Connections
      All four HDMI inputs on the Summit Connect box support 4K at up to 144 Hz, with VRR and ALLM. eARC is on HDMI 2. The signal format is detected automatically and there is nothing to set. To confirm what the TV is receiving, hold the Home button to open the Game Deck. Use only the supplied optical link between the Connect box and the screen, and do not bend it more tightly than the radius of the reel. A 10 m link is available separately.
    - |
      Support > Which HDMI cable do I need?
      4K at 120 Hz needs a certified Ultra High Speed cable (48 Gbps). High Speed and Premium High Speed cables (up to 18 Gbps) are fine for 4K 60 Hz and for eARC. With an unsuitable cable you may see flicker, sparkles or "No signal". We recommend a length of 3 m or less. No HDMI cable is included with Halcyon televisions. Switches, splitters and soundbar pass-through sockets often limit the signal to 60 Hz, so connect consoles directly to the TV.
    - |
      Halcyon Arc series e-Manual > Picture > Game mode
      Game mode lowers input lag to about 6 ms at 120 Hz (13 ms at 60 Hz) by turning off motion smoothing and noise reduction. With ALLM it turns on by itself when a console starts a game. Press the green button on the remote to display the current resolution, refresh rate and HDR status. VRR works between 48 and 120 Hz. Picture-in-picture is unavailable while VRR is active. Not every game offers a 120 Hz mode; check the game's own settings.
    - |
      Firmware release notes, Arc series
      v4.12.0 (May): Fixed brief audio dropouts over eARC while another input is running at 120 Hz. Added Welsh subtitles to the programme guide.
      v4.10.3 (February): Fixed raised black levels with VRR. Improved Wi-Fi reconnection after standby.
      v4.8.1 (November): Security updates. Removed the Reelhouse app, which has closed.
      To update, go to Settings > Support > Software Update. Don't unplug the TV during installation. Picture and input settings are kept.
    - |
      Support > No sound from my soundbar
      Check that the cable runs from the TV's eARC/ARC input to the socket marked TV or ARC on the soundbar. Set Settings > Sound > Output to Audio System, and make sure Halcyon Link is on so that the TV remote controls the volume. For surround formats from a console or player, set Digital Audio to Passthrough. If speech is out of step with the picture, adjust Audio Delay in steps of 10 ms. An optical cable can be used instead but doesn't carry lossless audio.
    - |
      Support > Resetting your TV
      A soft reset solves many problems and does not erase anything: hold the power button on the remote until the logo appears, or unplug for 60 seconds. A factory reset (Settings > System > Reset) removes all apps, accounts and tuned channels and returns each input to its default format. The default PIN is 0000. Only use a factory reset if our support team suggests it or if you are selling the TV.
  answers:
    - |
      HDMI 1 tops out at 60 Hz for 4K, so the console is simply in the wrong socket.

      1. Move it to **[[HDMI 4|!HDMI 2]]** on the back of the TV.
      2. Leave the soundbar in HDMI 3, the only port that can send it the TV's sound.
      3. With the console's input selected, open Settings > Inputs > Signal Format and pick **[[Enhanced Plus|!Enhanced]]**.
      4. Restart the console.

      You'll need an Ultra High Speed cable, and [[the TV doesn't come with one|!one came in the box with the TV]]. Pressing the [[green|!yellow]] button on the remote shows the refresh rate you're getting.
    - |
      Only the two rear ports handle 4K at 120 Hz, and your soundbar needs one of them, so plug the console into HDMI 4 [1]. Then set that input to Enhanced Plus, because it's limited to 60 Hz [[out of the box|?by the TV's Eco mode]] [2]. If the soundbar cuts out afterwards, firmware [[4.12.0|!4.10.3]] has a fix [6].
- app: support
  lang: en
  system: |
    You're the helper for Crema Nova espresso machines. Keep instructions practical. The user selected model: Duetto.
  prompt: |
    orange light's been blinking for a week. is that descale? can I just use vinegar, and how long does it take? our water is really hard (test strip showed 4 squares) and I don't use the filter thing
  context:
    - |
      Duetto instruction book / Indicator lights / 17
      White, steady: ready. White, pulsing: heating.
      Blue, flashing: water tank empty or not seated.
      Orange, steady: group head needs backflushing (every 200 shots).
      Orange, flashing: descaling needed.
      Red, flashing: too hot after steaming; run hot water for 10 seconds.
      Red, steady: fault; switch off and contact us.
      If descaling is put off for 50 shots after the light begins to flash, the steam wand is disabled to protect the boiler until a full cycle has been completed. The light cannot be reset in any other way.
    - |
      Duetto instruction book / Descaling / 21
      Allow about 35 minutes. 1. Take out the water filter, if fitted. 2. Pour one 125 ml bottle of Crema Nova Descaler into the tank and add water to the DESCALE line (1 litre). 3. Place a container of at least 1.5 litres under the group head and steam wand. 4. With the machine on, hold the 1-cup and Steam buttons together for 5 seconds. 5. Press 1-cup to begin. The pump runs and pauses for around 25 minutes. 6. When the blue light flashes, rinse the tank, fill it to MAX with fresh water, empty the container and press 1-cup again to
    - |
      Duetto instruction book / Descaling / 22
      rinse, which takes about 10 minutes. The white light shows when the cycle is complete. Do not switch off part way through; if power is lost the cycle has to be started again.
      CAUTION: Never use vinegar, which attacks the seals and leaves a lasting taste, or kettle descalers containing sulfamic acid. Another brand's liquid descaler may be used if it is based on lactic acid and labelled for espresso machines. Damage from unsuitable products or from neglecting to descale is not covered by the guarantee. Descaler can mark stone worktops; wipe up splashes at once.
    - |
      Duetto instruction book / Water hardness / 9
      Dip the strip for one second and read it after a minute.
      | Red squares | Setting | Descale without filter | Descale with filter |
      |---|---|---|---|
      | 0 or 1 | 1, soft | every 6 months | every 12 months |
      | 2 | 2, medium (factory setting) | every 4 months | every 8 months |
      | 3 | 3, hard | every 2 months | every 5 months |
      | 4 | 4, very hard | every month | every 3 months |
      To change the setting, hold 2-cup while switching on, press it once for each level, then press Steam to save. Do not use distilled water, as the level sensor cannot detect it.
    - |
      Piccola quick guide / Descaling
      When both cup buttons flash alternately, dissolve one sachet of descaling powder in 500 ml of warm water. Hold both cup buttons for 3 seconds. The programme lasts 20 minutes including the rinse. The Piccola has no hardness setting and will remind you after every 300 drinks. Remove any capsule first and lower the lever. The milk jug and its lid can go in the top rack of the dishwasher, but the tank and drip tray must be washed by hand.
    - |
      Duetto instruction book / Backflushing / 19
      Backflushing removes coffee oils and is not a substitute for descaling. Fit the rubber disc in the single basket, add one cleaning tablet and lock in the portafilter. Hold 1-cup and 2-cup together for 5 seconds. The cycle takes 6 minutes. Rinse the basket and run one shot of plain water before making coffee. Never put cleaning tablets in the water tank. Clear the steam tip weekly with the pin stored under the tank lid.
    - |
      shop.cremanova.example/care
      Descaler 125 ml, twin pack (CN-D2) £11.50, in stock
      Cleaning tablets x 8 (CN-T8) £9.00, in stock
      PureFlow water filter, 3-pack (CN-F3) £24.00, replace every 2 months, fits Duetto and Maestro
      Descaling powder x 4 for Piccola (CN-P4) £7.50, low stock
      Group seal 54 mm (CN-S54) £5.20
      Free delivery over £30, otherwise £3.49. Subscribe and save 10%. Orders placed before 1pm on a weekday are sent the same day.
    - |
      Guarantee
      Your machine is guaranteed for two years in household use. Seals, baskets and filters are consumables. If the machine has to come to our workshop, empty the tank and drip tray and pack it upright, in the original box if you have it. Heavily scaled machines can be professionally descaled for £65 plus carriage. Do not leave the machine where it could freeze.
      Crema Nova Ltd. Printed on recycled paper. IB-DUE-EN rev C
  answers:
    - |
      Yes, a flashing orange light means it's time to descale, and the job takes about [[35|!20]] minutes. Skip the vinegar, as it damages the seals. Use our descaler or another espresso-machine liquid based on [[lactic|!sulfamic]] acid.

      1. Pour a 125 ml bottle into the tank and top up with water to the DESCALE line.
      2. Put a 1.5-litre container under the group head and wand.
      3. Hold [[1-cup and Steam|!1-cup and 2-cup]] for five seconds, then press 1-cup.
      4. When the blue light flashes, rinse and refill the tank, empty the container and press 1-cup again.

      With your water and no filter, you'll need to do this [[monthly|!every two months]].
    - |
      That's the descale warning, and it's worth doing soon, because the [[steam wand|!coffee pump]] is locked out 50 shots after the blinking starts. Vinegar isn't suitable, and any damage it caused would fall outside your guarantee. A twin pack of our descaler is [[£11.50|!£13.95]]. Set aside roughly 35 minutes, of which the last ten are rinsing.[[|? The machine beeps three times when it has finished.]]

      Four squares means very hard water, so change the hardness setting to 4 if it's still on the factory's 2. Fitting the filter would stretch the gap between descales from one month to three.
- app: support
  lang: en
  system: |
    Support assistant for Torvane portable power. Safety first: state limits exactly as the manuals give them.
  history:
    - |
      I own a Torvane Basecamp 1000 and want to use it during power cuts.
    - |
      It's well suited to that. Which devices would you like to run?
    - |
      A chest freezer (label says 90 W running, 700 W start) and my router, 10 W. Also a 1,800 W kettle if possible.
    - |
      Thanks. Are you planning to recharge from the mains, or with solar as well?
  prompt: |
    Solar too. I have two of your SunLeaf 200 panels. Can it run all that, for how long, and do I wire the panels in series or parallel?
  context:
    - |
      Basecamp 1000 | Specifications
      Capacity 1,000 Wh, lithium iron phosphate. AC output: 2 sockets, pure sine wave, 1,200 W continuous in total, 2,400 W surge for up to half a second. USB-C: 2 x 100 W. Car socket: 12 V, 10 A. AC input: 900 W, 0 to 100% in about 80 minutes. Solar input: 12 to 45 V, 20 A, 400 W maximum. Weight 11.8 kg. Charge at 0 to 40 °C; discharge at -10 to 40 °C. Cycle life: 3,500 cycles to 80% capacity. Not waterproof. Keep 10 cm clear around the vents.
    - |
      Basecamp 2000 | Specifications
      Capacity 2,050 Wh, expandable to 6,150 Wh with two add-on batteries. AC output: 4 sockets, 2,200 W continuous in total, 4,400 W surge. USB-C: 2 x 140 W. AC input: 1,500 W, 0 to 100% in about 100 minutes. Solar input: 12 to 90 V, 15 A, 900 W maximum. Weight 22.4 kg, with wheels and telescopic handle. PowerLift mode runs simple heating appliances rated up to 3,000 W at reduced voltage. PowerLift and add-on batteries are not available for smaller models.
    - |
      SunLeaf folding panels | Electrical data
      | | SunLeaf 100 | SunLeaf 200 |
      |---|---|---|
      | Rated power | 100 W | 200 W |
      | Open-circuit voltage | 21.5 V | 26.0 V |
      | Current at maximum power | 5.5 A | 9.2 A |
      | Weight | 3.9 kg | 7.1 kg |
      In series, voltages add and current stays the same. In parallel, currents add and voltage stays the same. Parallel connection needs the Y-cable TV-Y2, sold separately. Do not mix panel sizes. Expect 70 to 80% of rated power in full sun. The panel is splash resistant but its junction box must be kept
    - |
      Basecamp user guide, 5.3: Solar charging
      DANGER OF DAMAGE. The combined open-circuit voltage of your panels must never be higher than the maximum solar input voltage of your model, even briefly. Overvoltage permanently damages the charge controller and is not covered by the warranty. Voltage rises in cold weather, so leave a margin. Excess current or wattage is harmless, as the unit draws only what it can use. You may charge from solar while powering devices. When mains and solar are both connected, solar is used first.
    - |
      Basecamp user guide, 6.1: Estimating run time
      Run time in hours = capacity in Wh x 0.85 / total load in watts. The factor allows for inverter losses. For example, a 50 W load on a Basecamp 500 runs for about 8.5 hours. Fridges and freezers switch on and off, so they will generally last longer than the formula suggests. If the load exceeds the continuous rating, the AC output shuts off and OVERLOAD flashes; unplug the device and press the AC button to restart. Heating appliances draw their full rating all the time.
    - |
      Basecamp user guide, 6.4: Eco timer
      To save energy, AC output turns off when the load has stayed below 15 W for one hour. This can happen while a fridge or freezer compressor is resting, and the output will not come back on by itself. For refrigeration, routers or medical equipment, disable the timer in the Torvane app under Device > Eco timer > Never. The app connects by Bluetooth and works without an internet connection. The setting is remembered when the unit is switched off.
    - |
      Basecamp user guide, 7: Backup (UPS) use and storage
      Left plugged into the wall, the unit passes mains power through and changes to battery within 30 ms of a power cut. This is fast enough for most household appliances, but desktop computers and servers may restart. Never connect the AC output to your home's wiring or to a wall socket. For storage, charge to about 60% and top up every six months. A unit left empty for more than a year may not wake up. The warranty is five years from purchase.
  answers:
    - |
      **The freezer and router are fine, but the kettle isn't.** It draws 1,800 W, and your unit supplies [[1,200|!1,500]] W continuously. The freezer's 700 W start-up is comfortably within range.

      Together those two use 100 W, which gives about **[[8.5|!17]] hours** on a full battery. You'll probably get longer, as freezers cycle on and off. Set the Eco timer to Never in the app so that the output doesn't shut down while the compressor rests.

      Wire the panels in **[[parallel|!series]]**. The solar input takes 45 V at most, and going over that causes permanent damage. You'll need the TV-Y2 Y-cable, which is [[sold separately|!packed with each panel]].
    - |
      - **Kettle:** It would trip the overload cut-out, being [[600|!200]] W above the continuous limit.
      - **Freezer and router:** Expect around eight and a half hours or more before any solar top-up.
      - **Panels:** Connect them in parallel, since two in series would reach [[52|!43]] V and your input is limited to 45 V.

      In full sun the pair should deliver roughly 280 to 320 W, which is more than the freezer and router use. You [[can|!can't]] charge from the panels while running them.[[|? The app will alert you when the battery falls to 20%.]] Keep the unit itself dry, as it isn't waterproof.
- app: support
  lang: en
  system: |
    You answer questions on cartridge-free Marlin TankJet printers. If the retrieved pages don't answer the question, say so and point to support.
  prompt: |
    TankJet 4300. Black text has white stripes through it. I've run head cleaning 3 times in a row just now, no better. Should I keep going? Black tank is about a quarter full. Also can this thing print on iron-on transfer paper?
  context:
    - |
      TJ-4300 User's Guide — Improving print quality (p. 112)
      If printouts show white lines or missing colours, print a nozzle check from Maintenance > Nozzle Check. If the pattern has gaps, run Head Cleaning and check again. If there is no improvement after three cleanings, turn the printer off and leave it for at least 12 hours so that air bubbles can settle, then repeat the nozzle check. Further cleanings without this rest waste ink and can draw more air into the head. If gaps remain after the rest, run Deep Flush (p. 114). If the pattern has no gaps, the nozzles are clear: see Aligning the print head.
    - |
      TJ-4300 User's Guide — Deep Flush (p. 114)
      Deep Flush replaces all the ink in the tubes and takes about 14 minutes. Every tank must be at least one-third full before you start; running it with less can damage the printer. It uses a large amount of ink and fills the maintenance box more quickly. Select Maintenance > Deep Flush and hold OK for 5 seconds. Wait 24 hours before running it a second time. If quality is still poor after two flushes, contact Marlin Support. Never try to wipe or remove the print
    - |
      TJ-4300 User's Guide — Ink and supplies (p. 131)
      | Supply | TJ-2100 / 2300 | TJ-4300 / 4500 | TJ-8000 Photo |
      |---|---|---|---|
      | Black | M21 dye, 65 ml | M43 pigment, 120 ml | M80 photo black, 70 ml |
      | Colours | M22 C/M/Y | M44 C/M/Y | M81 to M85 |
      | Maintenance box | not user replaceable | MB-4 | MB-8 |
      You can top up a tank at any time, without waiting for it to empty. Do not fill above the upper line. Mixing dye and pigment inks will clog the head. Use opened bottles within six months and store them upright.
    - |
      TJ-4300 User's Guide — Supported paper (p. 24)
      Front cassette, up to 250 sheets: plain paper 64 to 90 g/m², A4, A5, Letter, Legal. Rear slot, one sheet at a time: Marlin matte and glossy photo paper, card up to 250 g/m², envelopes DL and C6. Automatic two-sided printing is for plain paper only. Do not load paper that is damp, torn, curled or stapled. For information on speciality media not listed here, contact Marlin Support before use. Always choose the paper type on the control panel after loading.
    - |
      TJ-2100 Quick Help — Streaky prints
      This model has no screen. Hold the Stop button for 3 seconds to clean the head. You can repeat this up to five times. If streaks remain, leave the printer switched off for 6 hours and try again. Deep Flush can only be started from the Marlin utility on a computer, with the tanks at least half full. Make sure the blue transport lock is in the unlocked position, or no ink will reach the head.
    - |
      TJ-4300 User's Guide — Aligning the print head (p. 116)
      If vertical lines look jagged, text is doubled, or bands appear at regular intervals of about 2.5 cm although the nozzle check is complete, select Maintenance > Alignment and follow the prompts. You will need three sheets of plain A4. Choose the number of the square with the least visible line. Banding can also result from Draft quality or from a paper type setting that does not match the paper. Turning off Bidirectional printing improves sharpness but is slower.
    - |
      Knowledge base 3071: Preventing clogs
      Print at least one page containing black and colour each week. Always turn the printer off with its own power button and wait for the light to go out before unplugging, so that the head is parked and capped. Keep it away from radiators and direct sun. If you move the printer, keep it level. Third-party ink does not void the warranty by itself, but we don't cover damage that it causes.
      Applies to: all TankJet models. Last reviewed 9 January.
    - |
      Contact Marlin Support
      Chat at marlin.example/help, Monday to Saturday 8:00 to 19:00. Have your serial number ready (on the label under the scanner lid) along with a photo of your latest nozzle check. TankJet printers are covered for one year, or for three years or 50,000 pages, whichever comes first, if registered within 30 days. To see your page count, print a status sheet from Settings > Reports.
  answers:
    - |
      **No, stop for now.** After three cleanings, more can pull air into the print head.

      1. Turn the printer off for at least [[12|!6]] hours.
      2. Print a nozzle check.
      3. If it still has gaps, run Deep Flush, [[but top up the black first|!which you have enough black ink for]], as every tank must be at least a third full.
      4. If the pattern is complete, run Alignment instead.

      The black ink for your model is [[M43|!M21]]. Iron-on transfer paper isn't in the list of supported media, and the guide says to check with Marlin Support before using unlisted types. You can chat with them at marlin.example/help, Monday to Saturday.
    - |
      Switch it off and let it rest for 12 hours or more, then do a nozzle check before trying anything else. If gaps remain, refill the black tank and run Deep Flush, which takes about [[14|!40]] minutes. As for iron-on paper, [[the pages I have don't mention it, so ask Marlin Support first|?it works from the rear slot with mirror printing turned on]].
