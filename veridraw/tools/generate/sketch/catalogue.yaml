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
  cucumber: zucchini, courgette, gherkin, pickle
  leafy_green: lettuce, cabbage, kale, spinach, chard, romaine, bok choy, collard
  brown_mushroom: mushroom
  ginger_root: ginger
  pea_pod: pea, green bean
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
  chocolate_bar: chocolate, cocoa, fudge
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
  computer: laptop
  desktop_computer: computer, monitor, computer screen
  iphone: phone, smartphone, cell phone
  tv: tv
  alarm_clock, mantelpiece_clock: clock
  watch: wristwatch, smartwatch
  bulb: light bulb, lightbulb
  electric_plug: plug, power cord, charger
  memo: note, checklist
  page_facing_up: paper, document
  email: envelope
  dollar, moneybag: money, cash
  chart_with_upwards_trend, bar_chart: chart, graph
  lower_left_paintbrush: paintbrush, brush
  lower_left_ballpoint_pen: pen
  pencil2: pencil
  straight_ruler: ruler
  carpentry_saw: saw
  wrench: spanner
  hammer: mallet
  hammer_and_wrench, toolbox: tool
  nut_and_bolt: bolt
  gear: cog
  sewing_needle: needle
  wheel: tire, tyre
  chains: chain
  couch_and_lamp: sofa, couch
  wastebasket: bin, trash can
  lock: padlock
  shirt: shirt, tee
  jeans: pant, trouser
  coat: jacket
  athletic_shoe, mans_shoe: shoe, sneaker
  hiking_boot: boot
  tophat, womans_hat: hat
  billed_cap: cap, baseball cap
  dark_sunglasses: sunglass
  school_satchel: backpack, rucksack
  handbag: bag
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

# Dishes with an icon of their own. They are served on a plate unless the icon has a vessel.
dishes:
  spaghetti: pasta, spaghetti, linguine, fettuccine, tagliatelle, carbonara, bolognese, alfredo, tetrazzini, macaroni, penne, rigatoni, fusilli, mac and cheese
  ramen: noodle, noodle soup, ramen, pho, udon, soba, laksa
  curry: curry, masala, korma, vindaloo, tikka, katsu
  rice: rice
  green_salad: salad
  shallow_pan_of_food: paella, stir-fry, stir fry, wok, jambalaya, fajita
  pizza: pizza
  pie: pie, tart, quiche
  cake, birthday: cake, cheesecake, torte
  birthday: birthday cake
  cupcake: cupcake
  cookie: cookie, biscuit, shortbread, gingerbread
  bread, baguette_bread: bread, brioche, ciabatta
  baguette_bread: baguette
  flatbread: flatbread, naan, tortilla, pita, chapati, roti
  pancakes: pancake, flapjack, hotcake
  custard: flan, custard, caramel pudding
  sandwich: sandwich, sub, panini
  hamburger: burger, hamburger, cheeseburger
  hotdog: hot dog, hotdog
  burrito: burrito, wrap
  dumpling: dumpling, pierogi, gyoza, potsticker, empanada, wonton
  falafel: falafel
  doughnut: donut, doughnut
  ice_cream, icecream: ice cream, gelato, sorbet, sundae
  fries: fries, french fries
  waffle: waffle
  taco: taco
  sushi: sushi
  tropical_drink, cocktail: cocktail, mojito, margarita, martini, punch, sour, daiquiri
  clinking_glasses: mimosa, bellini
  croissant: croissant
  tamale: tamale
  popcorn: popcorn

# Dishes that are drawn here, in a vessel, with the colour that they have when their name gives none.
vessels:
  soup: {soup: "#E39A3B", broth: "#E2B659", stock: "#DDAE52", chowder: "#F3E6C4", bisque: "#EE8B55", borscht: "#A3213B",
         gazpacho: "#D8452B", minestrone: "#D2582D", dal: "#E6B130", dahl: "#E6B130"}
  stew: {stew: "#8F4A22", gumbo: "#8A5127", chili: "#9E3520", goulash: "#A2411F", ragu: "#A63B20", ragù: "#A63B20",
         ratatouille: "#C2472A", stroganoff: "#C9A27A", hash: "#B9843F", tagine: "#B8672A", tajine: "#B8672A"}
  mound: {porridge: "#E8D7B0", oatmeal: "#DFC89A", oat: "#DFC89A", grit: "#F2E2B0", risotto: "#F0DFAE", hummus: "#E3C58D",
          guacamole: "#9BBF4B", mash: "#F6E7B4", mashed potato: "#F6E7B4", yogurt: "#FFFCF4", yoghurt: "#FFFCF4",
          pudding: "#F5E9CB", coleslaw: "#E7EDC9", slaw: "#E7EDC9", potato salad: "#F3E3A9", egg salad: "#F7E08C",
          tuna salad: "#E2CDB2", chicken salad: "#EBDDBE", pasta salad: "#EFD384", dough: "#F0DDB5", couscous: "#EBCB7E", pilaf: "#E6C16E", fried rice: "#DDB45C", polenta: "#F2CC52"}
  sauce: {sauce: "#C93A22", salsa: "#CF3F27", dip: "#F1E3BE", gravy: "#8B5730", dressing: "#F0DCA8", pesto: "#5E8F2E",
          ketchup: "#BE1F17", mayonnaise: "#FAF0C8", mayo: "#FAF0C8", cream cheese: "#FFFBEE", aioli: "#F8EBBB", tzatziki: "#F2F6E6", raita: "#F2F6E6", marinara: "#C4321E"}
  glass: {smoothie: "#EE7D9B", juice: "#F8A21F", lemonade: "#F9E66B", milkshake: "#F4D9C0", shake: "#F4D9C0",
          lassi: "#F9CB5A", cider: "#D9962E", eggnog: "#F6E6B8"}
  tin: {casserole: "#D99A3E", bake: "#DFA94B", gratin: "#E6B554", lasagna: "#D9772F", lasagne: "#D9772F", moussaka: "#C98A3A",
        brownie: "#54301B", cobbler: "#D9A05A", crumble: "#D2A264", enchilada: "#D0622B", focaccia: "#E5BC68",
        cornbread: "#EDC14F", "shepherd's pie": "#E3B45E", cottage pie: "#E3B45E"}
  slices: {meatloaf: "#7C4526", meat loaf: "#7C4526", roast: "#8A4A2A", terrine: "#B07C5C"}
  fold: {omelette: "#F8CF4A", omelet: "#F8CF4A", calzone: "#E0A85A", quesadilla: "#EBCB8B"}
  toast: {toast: "#E3A857", bruschetta: "#D96B3E"}
  balls: {meatball: "#8A4A2A", fritter: "#D79A3F", croquette: "#D79A3F"}
  skewers: {kebab: "#9A5528", skewer: "#9A5528", satay: "#BF7A32"}
  muffin: {muffin: "#D59A52"}
  jar: {jam: "#B01E3C", jelly: "#B01E3C", marmalade: "#E98A19", chutney: "#A85A1E", syrup: "#B66A1B", compote: "#9C2442"}
tints:
  "#D5402A": tomato, strawberry, red, raspberry, watermelon
  "#EE8A22": carrot, pumpkin, squash, orange, peach, apricot, butternut
  "#7FAE46": pea, spinach, broccoli, green, verde, avocado, kale, asparagus, zucchini, herb, kiwi
  "#C79A4B": lentil, onion, peanut, chickpea
  "#C4A583": mushroom
  "#7A4A26": brown
  "#F4E7C3": potato, cream, white, cauliflower, leek, yogurt, cheese, garlic, banana, vanilla, coconut
  "#F4CF45": corn, lemon, mango, pineapple, mustard
  "#5B3620": chocolate, coffee, soy, teriyaki, barbecue
  "#5B3A8C": blueberry, blackberry, plum, grape
  "#9A1F45": beet, beetroot, cherry, cranberry
