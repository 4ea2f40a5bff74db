# How the words of a dish's name change its look.

# What an ingredient looks like in a dish, as `names: drawing/colour`.
pieces:
  chicken, turkey, poultry: chunk/#DDA55C
  beef, steak, meat, lamb, mutton, goat, venison, veal, oxtail, brisket, duck: chunk/#74391C
  pork, rabbit: chunk/#B8733F
  mince, ground beef, minced beef, ground pork, hamburger, bolognese, ragu, keema, carne: crumbs/#6E351B
  bacon, pancetta, guanciale, carbonara, amatriciana, lorraine: lardon/#B5432C
  ham, prosciutto: cube/#E58F88
  sausage, chorizo, kielbasa, pepperoni, salami, andouille: salami/#AE3B24
  meatball: ball/#7C4222
  shrimp, prawn, seafood, scampi, crawfish: prawn/#F58A5B
  fish, cod, haddock, tilapia, crab, catfish, halibut: flake/#F7EBD5
  tuna: flake/#D9B39A
  salmon: flake/#F2875E
  mussel: mussel/#2B2D3A
  clam, vongole: mussel/#B9A78E
  scallop: coin/#EBC384
  egg: egg-half
  tofu, paneer: cube/#F5DFA8
  feta, goat cheese: cube/#FFFDF2
  mozzarella: coin/#FFFDF2
  crouton: cube/#D9A04E
  potato, aloo, yam, cassava, turnip, yuca: chunk/#F0CB72
  sweet potato, pumpkin, squash, butternut: cube/#EE8A22
  parsnip: baton/#E8BE6A
  carrot: coin/#F07F1A
  beet, beetroot: cube/#8E1A43
  radish: slice/#D93A5B
  tomato: tomato-wedge/#E03A24
  cucumber, pickle, gherkin: slice/#4C8F35
  zucchini, courgette, okra: slice/#3B7A2E
  eggplant, aubergine, brinjal: slice/#4A2448
  bell pepper, red pepper, peppers, capsicum: strip/#DD3420
  green pepper, jalapeno: strip/#4B9A2F
  black pepper, pepe, poppy: specks/#3A2C22
  onion, shallot: hoop/#EBD3A4
  red onion: hoop/#A8508E
  scallion, spring onion, green onion, leek, chive: hoop/#7FB843
  celery: strip/#A5CB62
  mushroom, funghi, porcini, shiitake: mushroom/#B98D5F
  broccoli: floret/#3F8C2F
  cauliflower, gobi: floret/#F2DFB0
  brussels sprout, sprout: sprout/#6FA23A
  green bean, string bean: baton/#4F9432
  asparagus: spear/#5C9A35
  spinach, kale, greens, collard, chard, basil, arugula, rocket, mint, choy, watercress, sage: leaf/#357F2E
  lettuce: frill/#86C249
  cabbage, sauerkraut: strip/#D5DF9A
  red cabbage: strip/#7B2F75
  kimchi: frill/#DB5226
  pea, edamame, matar: peas/#6DB33A
  corn, sweetcorn, hominy: peas/#F7CE35
  chickpea, chana, garbanzo: peas/#DDB065
  lentil: grains/#9A6A35
  bean, kidney bean, red bean, rajma, pinto: beans/#8A2F22
  black bean: beans/#2E2226
  white bean, cannellini, butter bean, eyed pea, navy bean, fagioli, lima bean: beans/#F1E2BE
  barley, oat, quinoa, bulgur: grains/#E2C68C
  rice, orzo, coconut, sesame: grains/#FFF9E6
  coconut milk, fish sauce, oyster sauce, peanut butter, chicken stock, chicken broth, egg drop, egg noodle, egg fried, rice noodle: ""
  vermicelli: noodle/#F3D98A
  macaroni, pasta: elbow/#F1CC6E
  dumpling, wonton, matzo, tortellini: ball/#F3E2B8
  vegetable, veggie, primavera, veg: mixed-vegetables
  avocado: wedge/#A9C957
  olive, puttanesca: hoop-olive/#33282E
  herb, parsley, cilantro, coriander, dill, rosemary, thyme: herb
  garlic: sliver/#F6E6B8
# Those that may also be seen on a cake or in a drink.
toppings:
  almond: sliver/#E5BE85
  walnut, pecan, nut, hazelnut: nut/#9A5A2A
  peanut, cashew: beans/#DDAE6A
  pistachio: beans/#9DB84A
  raisin, currant, date, sultana, prune: beans/#4A2418
  chocolate chip, chocolate chunk: chips/#3E2012
  lemon: citrus/#F5D02E
  lime: citrus/#86BD35
  orange: citrus/#F7931E
  apple, pear: wedge/#F0CF7E
  peach, apricot, mango: wedge/#F7A531
  pineapple: cube/#F8D648
  banana, plantain: coin/#F4D982
  strawberry: strawberry
  raspberry, cherry, cranberry, pomegranate: berry/#C01C3A
  blueberry, blackberry: berry/#3B3A7D
  berry, fruit: mixed-berries
  plum, fig, grape: berry/#6B2A5C
  rhubarb, watermelon: cube/#E4566A
  marshmallow: cube/#FFFBF2

# What colours a dish, as `names: colour`. The first row that the name has a word of decides.
tints:
  savoury:
    carbonara, cacio, aglio, limone: "#F0D488"
    pesto, verde, palak, saag, chimichurri: "#5F9130"
    green curry: "#B2BF62"
    beet, beetroot: "#A01F42"
    vodka, creamy tomato, makhani, tikka, buffalo, romesco: "#E2692C"
    tomato, marinara, arrabbiata, pomodoro, puttanesca, amatriciana, napoletana, norma, enchilada, pizza: "#CF3A1F"
    bolognese, ragu, meat sauce, meatball: "#A93C1E"
    black bean, mole, chocolate: "#4A2C22"
    barbecue, bbq, teriyaki, soy, hoisin, balsamic, jerk, adobo, tamarind, mongolian, bourbon: "#7A3416"
    pumpkin, squash, butternut, carrot, sweet potato, red lentil, orange: "#EE9226"
    sweet and sour, paprika, red pepper, harissa, gochujang, kimchi, tandoori, sriracha, cajun, peri, piri: "#CF4E20"
    cranberry, cherry, raspberry, strawberry, plum, berry: "#A81C36"
    curry, curried, saffron, turmeric, yellow, mango: "#E3A62B"
    caramel, toffee, butterscotch, honey, maple, peanut, satay: "#C5812E"
    cheese, cheddar, cheesy, corn, mustard, hollandaise, bearnaise: "#F3CB5A"
    pea, spinach, broccoli, asparagus, watercress, avocado, nettle, zucchini, courgette, mint: "#8FB44A"
    mushroom, stroganoff, marsala: "#C2A07A"
    alfredo, cream, creamy, white, bechamel, yogurt, yoghurt, coconut, ranch, tartar, tahini, vanilla: "#F6EACB"
    red, chili, chilli, hot sauce: "#C93A22"
    green: "#7FA840"
    beef, lamb, oxtail, venison, goat, wine, brown: "#86421F"
    lentil, bean: "#B9772F"
    lemon, butter, noodle, cabbage: "#E6BB58"
    leek, potato, cauliflower, celery, parsnip, garlic, apple: "#EFDDA6"
    onion: "#A9692A"
  batter:
    chocolate chip, chocolate chunk, white chocolate: "#E3B468"
    red velvet: "#A01E28"
    chocolate, cocoa, fudge, mocha, black forest, devil: "#55301C"
    matcha, green tea, pistachio, pandan: "#9DB85A"
    gingerbread, ginger, molasses, spice, date, rye, pumpernickel, toffee, christmas: "#935427"
    pumpkin, carrot, sweet potato: "#D0832F"
    banana, oatmeal, oat, peanut, wheat, wholemeal, zucchini, bran, honey, caramel, coffee, cinnamon: "#C99550"
    lemon, corn, orange, saffron: "#F4D060"
    coconut, angel, sugar, vanilla: "#F3DCA2"
  sweet:
    chocolate, cocoa, mocha, cola: "#5E3520"
    coffee, caramel, toffee, butterscotch, peanut, tamarind, date, pecan, maple, chai, onion: "#B07A42"
    blueberry, blackberry, blackcurrant, grape, acai, elderberry, plum, fig, ube: "#6B2F6E"
    cherry, cranberry, beet, hibiscus, pomegranate, sorrel: "#A31835"
    strawberry, raspberry, berry, watermelon, rhubarb, rose, guava, grapefruit, pink: "#E24A62"
    tomato, chili, chilli, red: "#CF3A22"
    green, matcha, kale, spinach, kiwi, avocado, pistachio: "#8DBB4C"
    mango, peach, apricot, orange, carrot, pumpkin, papaya, passion: "#F7A325"
    lemon, pineapple: "#F7DC55"
    lime, cucumber, mint: "#CFE39A"
    apple, pear, ginger, honey, quince: "#E2B350"
    banana, vanilla, coconut, almond, milk, cream, rice, oat: "#F7EAC6"

# What follows one of these is served with the dish, or says how it is made.
links: with, in, on, over, for, al, alla, au, aux, a, con, de, di, en, e, from
# Last words that say less than the name before them: "tiramisu dessert".
vague: dessert, dish, recipe, bowl, pastry, sweets, snack, appetizer, dinner, platter, plate
# Kinds that, like the first row of a family, give way to a more exact dish before them: "guacamole dip".
general: dip, spread, cocktail, tart, salsa, bar, square
# English words that may follow a dish's name without making something else of it.
trailing: primavera, verde, supreme, deluxe, florentine, marinara, lorraine, pesto, milanese, masala, men, man, style
# Ways of cooking that change an ingredient's shape, so that its plain picture would be wrong.
reshaping: >-
  stuffed, whole, pickled, mashed, wrapped, rolled, candied, dried, raw, cured, fermented, preserved, canned, jellied,
  potted, scalloped, pureed, creamed, ground, minced, pulled, shredded, battered, breaded, frozen, hasselback
# In a list of ingredients, these are more often mixed in than seen.
unseen_as_extras: egg, lemon, lime, orange, rice, pasta, macaroni, garlic, coconut, oat, pepper, onion
# Their icons would be wrong beside a dish that is named after them.
never_beside: >-
  rice, pasta, hamburger, dumpling, pepper, black pepper, red pepper, black bean, white bean, green bean, butter bean,
  eyed pea, spring onion, green onion, red onion, red cabbage, nut, berry
# Names that mean food only in a recipe.
only_in_recipes: >-
  bar, square, roll, ball, chip, paste, wing, shake, punch, stock, dip, wrap, sub, rub, mix, spread, dressing, shell,
  leg, breast, thigh, shoulder, shank, fillet, preserve, crisp, sour, slice, icing, glaze, bake, mash, hash, fry, bass,
  sole, bark, float, fool, sponge, log, patty, strip, tender, finger, nugget, seasoning, powder, ring, loin, fizz, mule
