"""The closed word lists that the reader relies on."""


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


NUMBERS = {
    word: value
    for value, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
        "seventeen eighteen nineteen twenty".split()
    )
} | {"thirty": 30, "forty": 40, "fifty": 50, "hundred": 100, "single": 1, "dozen": 12}

HUES = {
    "red": "#DD2E2E",
    "orange": "#F58A0B",
    "yellow": "#FFD230",
    "green": "#3BA544",
    "blue": "#2B6FDB",
    "purple": "#8A45C9",
    "pink": "#F78FBA",
    "brown": "#87552F",
    "black": "#222222",
    "white": "#FFFFFF",
    "grey": "#8E9499",
}
"""The colours that VQA models name reliably, and the shade that `sketch` uses for each."""
SHADES = HUES | {
    "gray": "#8E9499",
    "navy": "#14285A",
    "teal": "#11807F",
    "turquoise": "#35CFC4",
    "cyan": "#22D3EE",
    "magenta": "#D6249F",
    "violet": "#8F5BD9",
    "lavender": "#C7B5F0",
    "maroon": "#7A1626",
    "crimson": "#C4123A",
    "beige": "#EADFC4",
    "ivory": "#FFFDEE",
    "tan": "#D2B48C",
    "gold": "#E5B32E",
    "golden": "#E5B32E",
    "silver": "#C0C4C8",
    "dark red": "#8B1414",
    "dark green": "#0F4F22",
    "dark blue": "#14306E",
    "dark purple": "#3D1A5B",
    "dark brown": "#4E3220",
    "dark grey": "#4D5054",
    "light yellow": "#FFF59D",
    "light green": "#A5E0A5",
    "light blue": "#B2D7F7",
    "light purple": "#C7B5F0",
    "light pink": "#FFCFDC",
    "light grey": "#CDCFD2",
}

COMPOUNDS = _words(
    "hot_dog hot_chocolate french_fry french_toast sweet_potato green_bean orange_juice black_pepper remote_control "
    "guinea_pig polar_bear red_panda blue_jay high_heel top_hat rolling_pin frying_pan sewing_machine washing_machine"
)
"""Names whose first word only looks like a trait: a hot dog is no dog."""
MEDIA = _words(
    "photo photograph painting drawing sketch illustration watercolour watercolor cartoon portrait render rendering "
    "anime oil_painting pixel_art line_art concept_art digital_art clip_art headshot"
)
TECHNIQUES = {
    "photograph": _words("photograph photography photorealistic"),
    "painting": _words("painting watercolour watercolor oil gouache acrylic"),
    "drawing": _words("sketch pencil charcoal ink"),
    "cartoon": _words("cartoon anime comic flat vector clip"),
    "pixel": _words("pixel 8-bit"),
}
"""Ways of making a picture that exclude each other, and the style words that ask for each."""
NEUTRAL_MEDIA = _words("image picture pic photo graphic visual view shot scene depiction something one illustration")
"""Words that people use for any picture, without asking for a style."""
FORMATS = _words(
    "poster card banner logo sticker flyer icon wallpaper badge cover thumbnail invitation postcard header emblem "
    "slide label design advert ad meme avatar"
)
STYLE_WORDS = _words(
    "style lighting light view detail color colour colors colours close-up closeup photorealistic realistic "
    "minimalist minimal cinematic bokeh watercolour watercolor art render painting illustration photo photography "
    "aesthetic tones palette angle shot focus flat vector"
)
MOODS = _words("warm cool cold muted pastel earthy neon vivid vibrant dark soft neutral monochrome")
"""What may be said of a picture's colours as a whole."""
SHAPES = _words("square wide tall horizontal vertical portrait landscape")
"""The picture's own shape, which is an option and no check."""
PUFFERY = _words(
    "beautiful nice lovely pretty gorgeous cute delicious tasty amazing awesome great good best perfect simple easy "
    "quick fresh classic homemade favorite favourite very really quite other own same new certain various several "
    "many few some more most much exactly only just such whole entire different epic stunning clean cozy cosy "
    "masterpiece 4k 8k hd detailed highly quality basic super ultimate authentic traditional healthy visible clearly"
)
"""Modifiers that no pixel confirms or refutes."""
GROUPS = _words(
    "group bunch couple pair lot number set variety collection kind type sort piece bit assortment row line series "
    "lots handful selection array slice portion half quarter"
)
UNSEEN = _words(
    "time minute hour second day week month year today tomorrow tonight morning evening afternoon way idea "
    "thing stuff part side top bottom left right middle center centre front back corner edge foreground background "
    "backdrop distance frame view style detail color colour palette text lettering word font type letter title "
    "headline caption slogan tagline each other another end rest order place position direction step process "
    "amount degree thanks please area level look size shape mood feel vibe atmosphere theme scheme tone brand "
    "client customer business company event note caution care use need re-assembly reassembly guide tip nothing "
    "anything everything length width height inch mm cm millimeter focus lighting resolution philips phillips "
    "underside backside access pressure"
)
"""Nouns that name no object in the picture."""
DISSOLVED = _words(
    "salt pepper sugar oil water flour yeast butter milk broth stock vinegar powder soda seasoning spice extract "
    "sprig clove can stick pkg package quantity cut dash handful medium white buttermilk ounce pound lb "
    "oz paprika cumin oregano nutmeg cinnamon starch cornstarch margarine lard shortening bouillon zest juice paste "
    "leaf msg heat taste ingredient mixture recipe serving teaspoon tablespoon tsp tbsp cup gram pinch temperature"
)
"""What a finished dish does not show."""
DISHES = _words(
    "soup stew curry chili chowder gumbo salad pasta spaghetti noodle lasagna risotto rice pizza pie tart cake "
    "cookie biscuit muffin brownie bread loaf pancake waffle pudding sauce dip salsa sandwich burger taco burrito "
    "omelette casserole roast steak chicken fish stir-fry smoothie porridge dumpling crumble"
)
PROPS = _words("bowl plate table pot pan glass cup mug jar board dish tray workbench desk counter hand platter loaf")
"""What a planner may add to any scene without making anything up."""
TOOLS = _words(
    "screwdriver driver wrench spanner hammer mallet pliers plier tweezers tweezer spudger knife scissors scissor "
    "saw drill brush needle iron ruler tool key spoon fork whisk spatula blender mixer grater pan pot saucepan "
    "skillet bowl oven sponge cloth clamp ladder roller trowel shovel cutter wok"
)
VERBS = _words(
    "add adjust apply arrange assemble attach bake baste beat begin bend blend boil bring broil brown brush chill "
    "chop clamp clean close coat combine connect continue cook cool cover crack crush cut detach dice dip disconnect "
    "dissolve divide drain drill drizzle drop dry empty fill find flip fold fry garnish glue grab grasp grate grease "
    "grill grind hang heat hold insert install knead lay leave let lift line locate loosen lower marinate mash "
    "measure melt mince mix mount move open peel pick pinch place plant plug pop pour preheat prepare press prune pry "
    "pull push put reassemble reconnect reduce reinstall release remove repeat replace return rinse roast roll rotate "
    "rub sand saute sauté scoop scrape screw scrub season secure separate serve set sew shake shape sift simmer "
    "slice slide soak solder desolder spray spread sprinkle squeeze start steam stir strain take thread tie tighten "
    "tilt toast top toss transfer trim turn twist unclip undo unhook unplug unscrew unsolder use warm wash water "
    "whip whisk wipe wrap"
)
"""How the steps of recipes and guides begin."""
ACTS = _words(
    "sit stand lie hold ride eat drink walk run fly jump play look watch wear carry drive sleep rest lean hang swim "
    "read pull push chase float travel wait smile pose cross graze throw hit swing catch cut talk stare perch lay "
    "take make prepare pass move go use show contain feature have surround cover fill bark climb dance sing"
)
"""Verbs of captions, which the tagger's lexicon often takes for plural nouns."""
CARRIERS = _words(
    "sign poster banner card label shirt t-shirt mug cake logo sticker badge billboard note text headline title "
    "caption bubble board chalkboard flyer screen plaque lettering cover invitation postcard"
)
"""Things that bear words."""
