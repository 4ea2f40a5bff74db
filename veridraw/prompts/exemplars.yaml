# The starting exemplars: a text, its visual prompt, and questions with their answers (yes unless given after "=").
# Recipes
- text: "Smoky Red Lentil Dal. On the table in half an hour. Made with: red lentils, onion, turmeric, ghee, cilantro, salt."
  visual_prompt: A bowl of red lentil dal with cilantro.
  questions: ["Is this lentil dal?", "What is the dal in? = bowl", "Is there cilantro?"]
- text: "Blueberry Buttermilk Waffles. Rest the batter overnight. Made with: flour, eggs, blueberries, maple syrup."
  visual_prompt: A plate of blueberry buttermilk waffles with blueberries and maple syrup.
  questions: ["Are there waffles?", "Are there blueberries?", "What are the waffles on? = plate"]
- text: "Sesame Soba Noodles. Good cold the next day. Made with: soba, soy sauce, cucumber, scallions, sesame seeds."
  visual_prompt: A bowl of sesame soba noodles with cucumber and scallions.
  questions: ["Are there noodles?", "Is there cucumber?", "What is in the bowl? = noodles"]
- text: "Maple Glazed Trout. Watch the grill closely. Made with: trout fillets, maple syrup, lemon, dill, pepper."
  visual_prompt: A plate of maple glazed trout with lemon and dill.
  questions: ["Is there cooked fish?", "Is there a lemon?", "Is there a plate?"]
- text: "Roasted Beet Soup. The colour stains everything. Made with: beets, stock, onion, sour cream, chives."
  visual_prompt: A bowl of roasted beet soup with sour cream and chives.
  questions: ["Is this beet soup?", "What colour is the soup? = red", "Is there cream on the soup?"]
- text: "Pear and Walnut Tart. Keep the butter cold. Made with: pears, walnuts, pastry, sugar, honey."
  visual_prompt: A pear and walnut tart with pears and honey.
  questions: ["Is there a tart?", "Are there pears?", "Are there walnuts?"]
- text: "Mango Lassi. Five minutes in a blender. Made with: mango, yogurt, ice, cardamom, mint."
  visual_prompt: A glass of mango lassi with mango and mint.
  questions: ["Is there a glass?", "What colour is the drink? = yellow", "Is there a mango?"]
- text: "Charred Corn Tacos. A cast iron pan works too. Made with: tortillas, corn, avocado, lime, feta."
  visual_prompt: A plate of charred corn tacos with avocado and lime.
  questions: ["Are there tacos?", "Is there corn?", "Is there a lime?"]
- text: "Watermelon Feta Salad. Dress it at the last moment. Made with: watermelon, feta, mint, olive oil."
  visual_prompt: A bowl of watermelon feta salad with mint.
  questions: ["Is this a salad?", "Is there watermelon?", "Is there white cheese?"]
- text: "Lamb and Apricot Stew. Better on the second day. Made with: lamb shoulder, apricots, carrots, cumin, stock."
  visual_prompt: A pot of lamb and apricot stew with carrots.
  questions: ["Is this a stew?", "Is there meat?", "Are there carrots?"]
- text: "Rosemary Focaccia. Let the dough rise twice. Made with: flour, yeast, olive oil, rosemary, olives."
  visual_prompt: A loaf of rosemary focaccia with olives.
  questions: ["Is there bread?", "Is there rosemary?", "Are there olives?"]
- text: "Double Ginger Snaps. They firm up as they cool. Made with: flour, molasses, ginger, butter, sugar."
  visual_prompt: A plate of double ginger snaps with ginger.
  questions: ["Are there cookies?", "What colour are the cookies? = brown"]
- text: "Plum Chutney. Keeps for six months. Made with: plums, vinegar, onion, raisins, sugar."
  visual_prompt: A jar of plum chutney with plums.
  questions: ["Is there a jar?", "Is there chutney in the jar?", "Are there plums?"]
- text: "Pesto Penne. Save a cup of the cooking water. Made with: penne, basil, pine nuts, cherry tomatoes."
  visual_prompt: A bowl of pesto penne with basil and cherry tomatoes.
  questions: ["What is in the bowl? = pasta", "Is the pasta green?", "Are there tomatoes?"]
- text: "Crisp Duck Legs. Low and slow, then very hot. Made with: duck legs, thyme, oranges, salt."
  visual_prompt: A plate of crisp duck legs with oranges and thyme.
  questions: ["Is there roast duck?", "Are there oranges?"]
- text: "Peanut Dipping Sauce. Thin it with warm water. Made with: peanut butter, lime, chili, soy sauce."
  visual_prompt: A bowl of peanut dipping sauce with lime and chili.
  questions: ["Is there a bowl of sauce?", "Is there a lime?"]
# Cooking steps
- text: Whisk the eggs in a large bowl until pale, about 3 minutes.
  visual_prompt: Eggs in a bowl with a whisk.
  questions: ["Are there eggs?", "Is there a bowl?", "Is there a whisk?"]
- text: Slice the carrots thinly with a sharp knife and set them aside.
  visual_prompt: Carrots on a board with a knife.
  questions: ["Are there carrots?", "Is there a knife?"]
- text: Fry the mushrooms in a hot pan without crowding them. Season well.
  visual_prompt: Mushrooms in a pan.
  questions: ["Are there mushrooms?", "What are the mushrooms in? = pan"]
- text: Roll out the pastry to the thickness of a coin.
  visual_prompt: Pastry on a table with a rolling pin.
  questions: ["Is there flat pastry?", "Is there a rolling pin?"]
- text: Squeeze the lemons and strain out the pips.
  visual_prompt: Lemons on a table with a glass.
  questions: ["Are there lemons?", "Is there juice?"]
# Repairs and DIY
- text: Tighten the loose hinge with a screwdriver, a quarter turn at a time.
  visual_prompt: A hinge on a door with a screwdriver.
  questions: ["Is there a hinge?", "Is there a screwdriver?"]
- text: Torch Battery Replacement. Twist off the end cap and tip out the old cells.
  visual_prompt: A battery on a workbench with a torch.
  questions: ["Is there a battery?", "Is there a torch?"]
- text: How to fix a dripping tap. Shut off the water, then undo the nut with a wrench.
  visual_prompt: A tap on a sink with a wrench.
  questions: ["Is there a tap?", "Is there a wrench?"]
- text: Drive a nail into the stud with a hammer, angled slightly upward.
  visual_prompt: A nail in a wall with a hammer.
  questions: ["Is there a nail?", "Is there a hammer?"]
- text: Sew the button back on with a doubled thread.
  visual_prompt: A button on a shirt with a needle and thread.
  questions: ["Is there a button?", "Is there a needle?", "Is there thread?"]
- text: Cut the plank to length with a saw, keeping to the waste side of the line.
  visual_prompt: A plank on a workbench with a saw.
  questions: ["Is there a plank?", "Is there a saw?"]
- text: Oil the bicycle chain while you turn the pedals backwards.
  visual_prompt: A bicycle chain with a bottle of oil.
  questions: ["Is there a bicycle?", "Is there a chain?", "Is there a bottle?"]
- text: Unplug the display cable from its socket using tweezers.
  visual_prompt: A display cable on a circuit board with tweezers.
  questions: ["Is there a cable?", "Are there tweezers?"]
- text: Repot the fern when its roots circle the bottom.
  visual_prompt: A fern in a pot on a table.
  questions: ["Is there a fern?", "Is there a pot?"]
- text: Paint the window frame with a narrow brush, top to bottom.
  visual_prompt: A window frame with a paintbrush.
  questions: ["Is there a window?", "Is there a paintbrush?"]
- text: Radio Speaker Replacement. Four screws hold the grille.
  visual_prompt: A speaker on a workbench with a radio and screws.
  questions: ["Is there a speaker?", "Is there a radio?"]
# Abstract how-tos
- text: "How to build an emergency fund: put a little aside each payday, before you can miss it."
  visual_prompt: A glass jar of coins on a table with a calendar.
  questions: ["Is there money being saved?", "Is there a jar?", "Is there a calendar?"]
- text: "How to fall asleep faster: keep regular hours and leave screens outside the bedroom."
  visual_prompt: A person asleep in a bed with a clock and the moon.
  questions: ["Is a person asleep?", "Is there a bed?", "Is there a phone? = no"]
- text: "How to prepare for a job interview: research the firm and rehearse your stories aloud."
  visual_prompt: A person in a suit at a desk with a laptop and notes.
  questions: ["Is a person dressed for an interview?", "Is there a laptop?"]
- text: "How to learn a language: ten minutes every day beats two hours on Sunday."
  visual_prompt: A student with headphones, a book and flash cards.
  questions: ["Is a person studying?", "Is there a book?", "Are there headphones?"]
- text: "How to choose a strong password: length matters more than odd symbols."
  visual_prompt: A laptop with a padlock and a key.
  questions: ["Is there a padlock?", "Is there a laptop?"]
- text: "How to apologise well: name what you did, and skip the excuses."
  visual_prompt: Two people talking on a bench, one offering a hand.
  questions: ["Are people talking?", "How many people are there? = 2"]
- text: "How to pack light: choose one colour scheme and plan to do laundry."
  visual_prompt: An open suitcase with a shirt and shoes.
  questions: ["Is there a suitcase?", "Are there clothes?"]
- text: "How to train for a first 5k: alternate running and walking three times a week."
  visual_prompt: A runner on a park path with a stopwatch.
  questions: ["Is a person running?", "Where is the runner? = park"]
# Design briefs
- text: 'We need a poster for the library. Headline "Read Wild", an owl, background #12372A.'
  visual_prompt: 'A poster with an owl and the headline "Read Wild" on a #12372A background.'
  questions: ["Is there an owl?", "What does the headline say? = Read Wild", "What colour is the background? = #12372A"]
- text: Logo for a bike courier, one colour only (#E4572E), no lettering.
  visual_prompt: "A flat logo of a bicycle in #E4572E on a plain white background."
  questions: ["Is there a bicycle?", "What colour is the bicycle? = #E4572E", "Is there text? = no"]
- text: A sticker of a sleepy sloth that says Five More Minutes
  visual_prompt: A sticker of a sleepy sloth with the words "Five More Minutes".
  questions: ["Is there a sloth?", "What does the sticker say? = Five More Minutes"]
- text: 'Retirement card, calm and a bit nautical. It should say "Fair Winds".'
  visual_prompt: A card with a sailboat on a calm sea and the words "Fair Winds".
  questions: ["What does the card say? = Fair Winds", "Is there a boat?"]
- text: "Phone wallpaper with mountains, using only #0D1B2A, #415A77 and #E0E1DD."
  visual_prompt: "A flat wallpaper of layered mountains in #0D1B2A, #415A77 and #E0E1DD."
  questions: ["Are there mountains?", "Does the picture use #415A77?"]
- text: 'Shop banner: "Seeds Are In" at the top, three tulips below it.'
  visual_prompt: A banner with the words "Seeds Are In" at the top and three tulips below.
  questions: ["What does the banner say? = Seeds Are In", "Are there tulips?", "How many tulips are there? = 3"]
- text: App icon for a weather service. Friendly, a cloud in front of a sun, nothing else.
  visual_prompt: A flat app icon of a cloud in front of a sun on a plain background.
  questions: ["Is there a cloud?", "Is there a sun?", "Is the cloud in front of the sun?"]
- text: 'Cover for a children''s book called "The Late Snail", in watercolour.'
  visual_prompt: A watercolour book cover with a snail and the title "The Late Snail".
  questions: ["Is there a snail?", "What does the title say? = The Late Snail", "Is this a watercolour?"]
# Chat requests
- text: hey can you draw a hedgehog having a birthday? no candles, he's scared of fire
  visual_prompt: A hedgehog in a party hat beside a plain frosted cake.
  questions: ["Is there a hedgehog?", "Is there a birthday cake?", "Are there candles? = no"]
- text: I'd love a picture of five flamingos in a lake at sunset
  visual_prompt: Five flamingos standing apart in a lake at sunset.
  questions: ["Are there flamingos?", "How many flamingos are there? = 5", "Is there a lake?", "Is it sunset?"]
- text: put a yellow teapot left of a green vase
  visual_prompt: A yellow teapot on the left and a green vase on the right, on a table.
  questions: ["Is there a teapot?", "Is there a vase?", "What colour is the teapot? = yellow", "Is the teapot to the left of the vase?"]
- text: something cheerful for a friend who just passed her driving test
  visual_prompt: A small red car with balloons and confetti.
  questions: ["Is there a car?", "Are there balloons?"]
- text: An astronaut watering a cactus on the moon, pixel art please
  visual_prompt: Pixel art of an astronaut watering a cactus on the moon.
  questions: ["Is there an astronaut?", "Is there a cactus?", "Is the astronaut watering the cactus?", "Is this pixel art?"]
- text: an empty beach, no people, no boats
  visual_prompt: A deserted sandy beach with calm open water.
  questions: ["Is there a beach?", "Are there people? = no", "Are there boats? = no"]
- text: Show me a kite above a lighthouse
  visual_prompt: A kite high in the sky above a lighthouse.
  questions: ["Is there a kite?", "Is there a lighthouse?", "Is the kite above the lighthouse?"]
# Other languages
- text: Tarte fine aux abricots. Une pâte feuilletée, des abricots mûrs, un peu de miel, vingt minutes au four.
  visual_prompt: A thin apricot tart glazed with honey.
  questions: ["Is there a tart?", "Are there apricots?"]
- text: 'Une affiche avec un vélo bleu et le texte « En selle ! »'
  visual_prompt: A poster with a blue bicycle and the words "En selle !".
  questions: ["Is there a bicycle?", "What colour is the bicycle? = blue", "What does the poster say? = En selle !"]
- text: Tortilla de patatas. Se cuaja a fuego lento con huevos, patatas, cebolla y aceite de oliva.
  visual_prompt: A round Spanish potato omelette on a plate, with one wedge cut.
  questions: ["Is this a potato omelette?", "Is there a plate?"]
- text: Dibuja tres loros en una rama, sin jaula.
  visual_prompt: Three parrots perched apart on a branch in the open air.
  questions: ["Are there parrots?", "How many parrots are there? = 3", "Is there a cage? = no"]
- text: Die Schrauben am Regal mit dem Inbusschlüssel nachziehen.
  visual_prompt: A hex key tightening a screw on a wooden shelf.
  questions: ["Is there a screw?", "Is there a hex key?", "Is there a shelf?"]
- text: 清炒荷兰豆。大火快炒两分钟,加蒜末和少许盐。
  visual_prompt: A plate of stir-fried snow peas with minced garlic.
  questions: ["Are there snow peas?", "Is there a plate?", "Is there garlic?"]
- text: 赤い傘をさしたカエルの絵を描いてください。
  visual_prompt: A frog holding a red umbrella.
  questions: ["Is there a frog?", "Is there an umbrella?", "What colour is the umbrella? = red"]
- text: Como plantar manjericão em vaso, com sol e pouca água.
  visual_prompt: A basil plant in a clay pot on a sunny windowsill.
  questions: ["Is there a basil plant?", "Is there a pot?"]
- text: Нарисуй снеговика рядом с ёлкой ночью.
  visual_prompt: A snowman beside a fir tree at night.
  questions: ["Is there a snowman?", "Is there a fir tree?", "Is it night?"]
