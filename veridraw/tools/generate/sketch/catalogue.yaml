# Other names for Twemoji art, as `icon[, alternative icon]: names`. An icon's own name needs no row.
synonyms:
  star: star
  dog2, dog: dog, puppy, hound, labrador, retriever, terrier, beagle
  cat2, cat: cat, kitten, kitty, tabby
  racehorse, horse: horse, pony, stallion, foal
  cow2, cow: cow, cattle, calf
  pig2, pig: pig, piglet
  rabbit2, rabbit: rabbit, bunny, hare
  mouse2, mouse: mouse
  tiger2, tiger: tiger
  whale2, whale: whale
  sheep, ram: sheep, lamb
  rooster, chicken: hen, rooster
  baby_chick: chick
  bird, dove_of_peace: bird, sparrow, robin
  dove_of_peace: dove, pigeon
  fish, tropical_fish: fish, salmon, tuna, cod, mackerel, trout, sardine, tilapia, herring, anchovy, goldfish
  bee: bee, bumblebee
  ladybug: ladybird
  sauropod, t-rex: dinosaur
  turtle: tortoise
  crocodile: alligator
  deer: stag, reindeer
  robot_face: robot
  deciduous_tree, evergreen_tree: tree, oak
  evergreen_tree: pine, fir, pine tree
  palm_tree: palm
  tulip, blossom, hibiscus: flower
  blossom: daisy
  potted_plant: plant, houseplant
  seedling: sprout, sapling
  leaves, maple_leaf: leaf
  herb: parsley, basil, cilantro, coriander, mint, dill, thyme, rosemary, sage, oregano, chive, tarragon
  sunny: sun, sunshine
  crescent_moon, full_moon: moon
  rain_cloud: rain
  zap: lightning
  fire: flame, campfire
  ocean: wave
  droplet: water, drop
  earth_africa: earth, globe, world
  ringed_planet: planet, saturn
  snowman_without_snow: snowman
  snow_capped_mountain, mountain: mountain
  apple, green_apple: apple
  tangerine: orange, mandarin, clementine
  eggplant: aubergine, eggplant
  corn: corn, maize, sweetcorn
  hot_pepper: chilli, chile, chili pepper, jalapeno, jalapeño
  bell_pepper: pepper, capsicum
  cucumber: zucchini, courgette
  sweet_potato: sweet potato
  cake, birthday: cake
  pizza: pizza
  hamburger: burger, cheeseburger
  doughnut: donut
  fries: fries
  rice: rice
  spaghetti: pasta
  baguette_bread: baguette
  tropical_drink, cocktail: cocktail
  leafy_green: lettuce, kale, spinach, chard, romaine, bok choy, collard
  brown_mushroom: mushroom
  ginger_root: ginger
  pea_pod: pea
  beans: bean
  onion: shallot
  kiwifruit: kiwi
  blueberries: berry
  peanuts: nut, peanut
  cheese_wedge: cheese, parmesan, cheddar, mozzarella, feta, gouda, gruyere, pecorino
  cut_of_meat, meat_on_bone: meat, steak, beef, pork, chop, porkchop, venison, veal, brisket, tenderloin, sirloin
  meat_on_bone: rib
  poultry_leg: chicken, drumstick, chicken leg, poultry
  shrimp, fried_shrimp: shrimp, prawn, scampi
  chocolate_bar: chocolate
  honey_pot: honey
  glass_of_milk: milk, buttermilk
  coffee: cup, mug, coffee, espresso, latte, cappuccino, hot chocolate
  tea, coffee: tea, chai, matcha
  wine_glass: wine, sangria
  beer: beer, ale
  champagne: bottle
  hocho: knife
  fork_and_knife: fork, cutlery
  fried_egg: fried egg
  car, blue_car: car, automobile
  bike: bicycle
  racing_motorcycle: motorcycle, motorbike
  motor_scooter: moped
  steam_locomotive, train2: train, locomotive
  airplane, small_airplane: plane, aeroplane, airplane, jet
  boat, speedboat: boat, yacht
  truck, pickup_truck: truck, lorry
  minibus: van
  fire_engine: fire truck
  rocket: spaceship
  vertical_traffic_light: traffic light
  house, house_with_garden: house, home, cottage, cabin
  office: building, skyscraper
  european_castle: castle
  soccer: ball, football, sports ball
  gift: present, gift
  package: box, parcel
  heart: heart
  closed_book, book: book
  flashlight: flashlight, torch
  video_camera: camcorder
  headphones: headset
  keyboard: computer keyboard
  phone: telephone, landline phone
  battery: aa battery, aaa battery
  three_button_mouse: wireless mouse, gaming mouse
  cd: cd, disc
  eyeglasses: spectacles, reading glasses
  thread: thread, sewing thread
  scissors: scissors, shears
  door: front door, wooden door, bedroom door, closet door
  key: house key, door key
  ring: diamond ring, wedding ring, gold ring
  shower: shower head, showerhead
  bathtub: bath
  scooter: electric scooter, kick scooter
  alarm_clock, mantelpiece_clock: clock
  watch: wristwatch
  bulb: light bulb, lightbulb
  electric_plug: plug, power plug, electrical plug
  memo: note, checklist
  page_facing_up: paper, document
  email: envelope
  dollar, moneybag: money, cash
  chart_with_upwards_trend, bar_chart: chart, graph
  lower_left_paintbrush: paintbrush, paint brush, brush
  lower_left_ballpoint_pen: pen
  pencil2: pencil
  straight_ruler: ruler
  carpentry_saw: saw
  wrench: spanner, adjustable wrench, open-end wrench, combination wrench
  hammer: mallet
  hammer_and_wrench, toolbox: tool
  nut_and_bolt: bolt
  gear: cog
  sewing_needle: needle
  chains: chain
  compression: c-clamp
  couch_and_lamp: sofa, couch
  wastebasket: bin, trash can
  lock: padlock
  shirt: shirt, tee
  jeans: pant, pants, trouser, trousers
  athletic_shoe, mans_shoe: shoe, sneaker, running shoe, tennis shoe, leather shoe
  hiking_boot: boot, leather boot, work boot, winter boot
  tophat, womans_hat: hat
  billed_cap: cap, baseball cap
  dark_sunglasses: sunglass
  school_satchel: backpack, rucksack
  handbag: bag, leather bag
  luggage: suitcase
  umbrella_with_rain_drops, umbrella: umbrella
  musical_keyboard: piano
  drum_with_drumsticks: drum
  standing_person, walking: person
  man_standing, man: man
  woman_standing, woman: woman, lady
  child: kid
  cook: chef
  santa: santa, santa claus
  raised_hand_with_fingers_splayed: hand
  ice_cube: ice
  placard: sign

airborne: >-
  sunny, crescent_moon, cloud, rain_cloud, star, rainbow, balloon, kite, airplane, butterfly, bee, ringed_planet,
  snowflake, zap

pairs: >-
  pads, pliers, tweezers, scissors, shears, cutters, headphones, earbuds, earphones, jeans, pants, trousers, shorts,
  glasses, sunglasses, spectacles, goggles, gloves, socks, chopsticks, wipers, wires, fries, pancakes
# For each drawing of a plateful, the one item that stands for it outside a recipe.
items: {trio: base, plateful: base, with-dip: base, buns: bun, patties: patty, squares: square, cookies: cookie}

# A compound that starts with one of these is no kind of its last word: a guinea pig is no pig.
misleading: circuit, mother, sea, sweet, screw, power, traffic, brake, spark, light, pine, guinea, fire, water
# A compound that ends with one of these may look like anything: an oven door, a drive belt, a dryer drum.
whole_name_only: >-
  battery, fan, door, key, switch, wheel, ring, plate, belt, shoe, tool, iron, lock, drum, cap, brush, wrench, spring,
  window, mirror, screen, display, mouse, hand, horn, bell, boot, bag, glass, bowl, pan, pot, table, speaker, plug, nut,
  bolt, chain, box, cup, tape, pump, valve, controller, console, heater, radiator, filter, pedal, button, pick, hook,
  eye, ear, nose, foot, leg, saw, shield, link, basket, bucket, tablet, monitor, mixer, washer, dryer, tank, fork, scale,
  remote, thermostat, tap, range, sink, paper, drop, milk, cloth, clamp, gear, seal, lamp, bin, bulb, grill, handle,
  seat, hinge, hose, antenna

# Things that are drawn here, as `drawing[, alternative drawing]: names`.
things:
  empty-plate: plate
  empty-bowl: bowl, mixing bowl, soup bowl, salad bowl
  empty-glass: glass, drinking glass
  frying-pan: pan, frying pan, skillet, cast iron pan
  pot: pot, saucepan, cooking pot, stockpot
  table: table, dining table, wooden table, coffee table, kitchen table, side table
  desk: desk
  stool: stool
  bench: bench
  shelves: bookshelf, bookcase, shelf
  drawers: dresser, chest of drawers, drawer
  cabinet: cabinet, cupboard, wardrobe, cabinet door
  office-chair: office chair, desk chair, swivel chair, gaming chair
  lamp: lamp, table lamp, desk lamp, bedside lamp
  vase: vase
  pillow: pillow, cushion
  towel: towel, cloth, rag, microfiber cloth, cleaning cloth
  water-bottle: water bottle, plastic bottle
  spray-bottle: spray bottle
  watering-can: watering can
  whisk: whisk
  rolling-pin: rolling pin
  faucet: faucet, tap, water tap, kitchen tap
  sink: sink, kitchen sink, bathroom sink
  outlet: outlet, power outlet, wall socket
  light-switch: light switch, wall switch
  door-handle: door handle, door lock
  hinge: hinge, door hinge, cabinet hinge
  laptop: laptop, laptop computer, macbook, chromebook, laptop screen, laptop display, laptop keyboard
  phone: phone, smartphone, cell phone, mobile phone, iphone, phone screen, phone display, smartphone screen, iphone screen
  tablet: tablet, ipad, tablet computer, android tablet, tablet screen, graphics tablet
  e-reader: e-reader, ereader, kindle
  monitor: monitor, computer monitor, computer screen, screen, display, lcd screen, imac
  desktop: computer, desktop computer, pc, desktop, computer tower
  television: tv, television
  console: game console, console, gaming console, video game console, xbox, playstation
  handheld: handheld console, handheld game console, handheld gaming console, nintendo switch, portable game console
  gamepad: controller, game controller, gamepad, gaming controller, xbox controller, wireless controller, console controller
  remote: remote, remote control, tv remote
  smartwatch: smartwatch, smart watch, fitness tracker
  earbuds: earbud, earbuds, earphone, earphones
  speaker: speaker, loudspeaker, subwoofer
  portable-speaker: bluetooth speaker, portable speaker, wireless speaker
  router: router, modem
  music-player: mp3 player, music player, ipod
  turntable: turntable, record player
  projector: projector
  calculator: calculator
  drone: drone, quadcopter
  charger: charger, power adapter, phone charger, laptop charger
  circuit-board: circuit board, motherboard, logic board, control board, mainboard, main board
  flat-battery: battery, phone battery, smartphone battery, iphone battery, tablet battery, lithium battery
  laptop-battery: laptop battery
  hard-drive: hard drive, hard disk, hdd
  memory: ram module, ram stick, memory module, laptop ram
  ssd: ssd, solid state drive
  graphics-card: graphics card, gpu, video card
  cooling-fan: cooling fan, computer fan, laptop fan, cpu fan, case fan, console fan
  desk-fan: fan, desk fan, table fan, electric fan, pedestal fan, standing fan, oscillating fan
  ceiling-fan: ceiling fan
  cable: cable, cord, power cord, power cable
  wires: wire
  rocker: switch, power switch, rocker switch
  motor: motor
  spring: spring, coil spring
  screw: screw
  hose: hose, garden hose
  washing-machine: washing machine, washer, clothes washer, front load washer
  dryer: dryer, clothes dryer, tumble dryer, electric dryer, gas dryer
  dishwasher, closed-dishwasher: dishwasher
  fridge: refrigerator, fridge, freezer, refrigerator door, fridge door
  ice-maker: ice maker, ice machine, icemaker
  stove: stove, oven, range, cooker, oven door, gas range, electric range
  microwave: microwave, microwave oven
  toaster: toaster
  kettle: kettle
  blender: blender
  coffee-maker: coffee maker, coffee machine, coffeemaker
  espresso-machine: espresso machine
  stand-mixer: stand mixer, mixer, kitchen mixer
  cooker: rice cooker, slow cooker, pressure cooker
  air-fryer: air fryer
  vacuum: vacuum, vacuum cleaner
  robot-vacuum: robot vacuum, robot vacuum cleaner, robotic vacuum
  iron: iron, steam iron, clothes iron
  hair-dryer: hair dryer, hairdryer, blow dryer
  sewing-machine: sewing machine
  air-conditioner: air conditioner
  water-heater: water heater, boiler
  grill: grill, barbecue, charcoal grill, barbecue grill
  lawn-mower: lawn mower, mower, lawnmower
  chainsaw: chainsaw
  car-battery: car battery, motorcycle battery, truck battery
  tyre: tire, tyre, car wheel
  bicycle-wheel: bicycle wheel, bike wheel, bicycle tire, bike tire, bicycle tyre, bike tyre
  bicycle-chain: bicycle chain, bike chain, motorcycle chain
  brake-disc: brake disc, brake rotor, disc brake, car brake
  brake-pads: brake pad
  spark-plug: spark plug
  oil-filter: oil filter
  air-filter: air filter
  oil-bottle: engine oil, motor oil
  headlight: headlight, headlamp
  wiper: wiper, wiper blade
  engine: engine
  steering-wheel: steering wheel
  fuse: fuse
  jack: car jack, floor jack
  screwdriver: screwdriver, torx driver, nut driver
  tweezers: tweezers, tweezer
  pry-tool: opening tool, pry tool, prying tool, spudger
  opening-pick: opening pick, guitar pick
  suction-cup: suction cup, suction handle
  pliers: plier, pliers, wire cutter, wire stripper
  ratchet: socket wrench, ratchet, ratchet wrench, torque wrench
  hex-key: hex key, allen key, allen wrench, hex wrench
  drill: drill, power drill
  soldering-iron: soldering iron
  multimeter: multimeter
  utility-knife: utility knife, box cutter, craft knife
  putty-knife: putty knife, scraper
  tape-measure: tape measure, measuring tape
  tape: tape, duct tape, electrical tape, masking tape
  glue: glue
  shovel: shovel
  zipper: zipper, zip
  jacket: jacket, jacket zipper, jacket zip
  sweater: sweater, jumper, sweatshirt
  button: button, shirt button, coat button, jacket button
  belt: belt, leather belt
produce:
  croissant: croissant
  pumpkin: pumpkin
  raw-sausage: sausage
