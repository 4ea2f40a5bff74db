# Breads, cakes, puddings, preserves and drinks. pen.py explains the steps.
round-loaf: |
  put board; shape main-15* M10 56C8 20 74 14 78 52C78 70 12 74 10 56Z; scatter dot/#FFF6E0 44 38 24 10 90 .4
  repeat 3 translate(14 -1) | shape main+50 M22 46Q25 34 35 30Q31 39 22 46Z; put cut-slice 68 59 1 8
  put cut-slice 77 65 .9 14
cut-slice: |
  shape main-25* M-17 10C-22 -18 22 -18 17 10Q0 14 -17 10Z
  shape main+62 M-15 8.500C-19 -15 19 -15 15 8.500Q0 12 -15 8.500Z; scatter pore/main 0 1 12 7.5 26 .9
  scatter bits 0 1 10 6 4 .45
tin-loaf: |
  put board; shape main-35* M12 36L46 44V72L14 60Z; shape main-42* M11 37C8 24 26 16 40 19L72 29L46 48Z
  line main+15 2 M24 25Q38 26 54 33
  put loaf-slice 58 52; put loaf-slice 72 60 .95 12
loaf-slice: |
  shape main-42* M-16 19V-7C-23 -27 23 -27 16 -7V19Z; shape main+15 M-14 17V-7.500C-20 -24.5 20 -24.5 14 -7.500V17Z
  scatter pore/main-30 0 -1 12 16 46 .8; scatter bits 0 0 10 13 6 .5
braid: "put board; repeat 5 translate(14 0) | put plait 22 53; scatter grain/#FFF6E0 50 50 32 10 40 .45"
plait: "move rotate(35) | oval -3 -6 13 8 main*; move rotate(-35) | oval -3 7 13 8 main*"
buns: "put board; repeat 3 translate(25 0) | put bun 25 46 1.15; repeat 3 translate(28 0) | put bun 22 63 1.25"
flatbreads: |
  put plate; put flatbread 47 62 1 4; put flatbread 53 56 1 -5; put flatbread 49 49 1 3; scatter bits 49 49 24 12 8 .6
flatbread: |
  shape main* M-35 0C-36 -16 -12 -21 6 -19S37 -12 35 2S12 20 -6 19S-34 14 -35 0Z
  scatter blot/#8A4A16,blot/#C4802A,pore/main+60 0 0 30 15 42 1.15
slab: |
  put board; shape side* M12 60H88V72H12Z; scatter pore/side-35 50 67 36 3 30 .9
  shape main* M22 30H78Q86 44 89 62H11Q14 44 22 30Z; scatter blot/main-55 50 46 31 13 34 .9
  scatter bits 50 46 29 12 14 1
toast: "put plate; put toast-slice 39 52 1 -14; put toast-slice 60 58 1 10; scatter bits 58 55 12 8 5 1"
toast-slice: |
  shape #A9662A* M-18 17V-6C-27 -22 27 -22 18 -6V17Z; shape main* M-16 13V-7C-23 -19.5 23 -19.5 16 -7V13Z
  scatter blot/main-45 0 0 12 10 14 1.2
dough: |
  put board; scatter dot/#FFFFFF 50 62 40 13 200 .6; shape main* M20 58C16 20 84 20 80 58C76 74 24 74 20 58Z
  scatter dot/#FFFFFF 48 42 18 8 70 .45
pancakes: |
  put plate; repeat 5 translate(0 -6) | put pancake 50 64
  shape #A9581A@90 M30 39C32 28 68 28 70 39Q70 45 64 46V58Q61 62 59 58V48Q50 50 42 47V54Q39 57 37 54V46Q30 44 30 39Z
  put butter 50 36 1.4; scatter bits 50 39 22 8 6 1
pancake: "oval 0 2.5 31 15 main+50*; oval 0 0 30 14 main*"
crepes: |
  put plate; put crepe 24 62 1 -14; put crepe 36 74 1 -8; scatter dot/#FFFFFF 54 54 22 12 60 .35
  scatter bits 66 66 10 5 4 1.1
crepe: |
  shape main-10* M0 0L50 -10Q50 -30 32 -38Z; shape main* M0 0L47 -6Q48 -26 31 -34Z
  scatter blot/#B9702A 30 -15 12 10 22 .9; line main-25 .6 M0 0L44 -3Q49 -12 44 -22

cake-body: |
  shape main-18* M14 40V62C14 72 30 78 44 79L50 62L76 74Q86 69 86 62V40Z
  shape main+12 M50 40L44 57V79L50 62Z; shape main+18 M50 40L76 52V74L50 62Z; scatter pore/main-30 63 57 10 8 26 .7
cake-top: "shape main* M50 40L44 57C26 56 14 49 14 40C14 17 86 17 86 40Q86 47 76 52Z"
plain-cake: |
  put plate; put cake-body; put cake-top/main-22; scatter dot/#FFFFFF 50 33 28 8 130 .35
  scatter bits 48 33 27 7 9 1.05
layer-cake: |
  put plate; put cake-body
  line side 2.6 M50.5 48L75.5 59.500M50.5 55.500L75.5 67M15 50Q18 63 43.5 65M15 58Q20 70 43.5 72M77 59Q83 56 85 51
  put cake-top/side; line side 2.6 M50 41L76 53; scatter dollop/side 50 32 29 8 8 .8 0 5; scatter bits 48 31 24 7 6 1
cheesecake: |
  put plate; shape #A9692E* M16 66L76 72L86 54V60L76 79L16 72Z; shape #FBEDC4* M16 48L76 53V73L16 67Z
  shape #E8C480* M76 53L86 35V55L76 73Z
  shape main* M16 48L66 27Q80 28 86 35L76 54Z; scatter bits 62 40 13 6 6 1.2; put sprig 72 32
bundt: |
  put plate; repeat 2 translate(44 0) | oval 28 52 13 20 main-10*; repeat 2 translate(24 0) | oval 38 56 12 21 main*
  oval 50 58 10 21 main*; oval 50 37 28 13 main*; ring 50 37 19 8 #FFF8E8 7
  line #FFF8E8 3.4 M30 41v9M42 46v11M56 46v7M68 42v11; oval 50 37 11 4 main-45
layered-square: |
  put plate; repeat 2 translate(0 -11) | put cream-layer; shape main* M22 42L48 28L80 38L56 54Z
  scatter dot/main-35 51 41 19 8 90 .4; put sprig 52 38
cream-layer: "shape #B9803F* M22 59L56 71L80 55V61L56 77L22 65Z; shape side* M22 53L56 65L80 49V55L56 71L22 59Z"
pavlova: |
  put plate; scatter dollop 50 60 26 12 20 2 8 8; oval 50 42 23 10 #FFFFFF
  scatter strawberry,mixed-berries 50 40 20 8 16 1.1 3
crust: |
  shape #AEB4B8* M5 52L13 72C28 90 72 90 87 72L95 52Z
  move translate(50 51) scale(1 .62) | repeat 26 rotate(13.85) | disc 42 0 5.6 side*
lattice-pie: |
  put golden-crust; oval 50 51 39 23.5 main-12*; scatter bits 50 51 33 19 26 1
  line #B9772F 6 M22 37L64 71M38 30L81 63M58 29L87 51M14 50L42 73M78 37L36 71M62 30L19 63M42 29L13 51M86 50L58 73
  line #EBBC6E 4.6 M22 37L64 71M38 30L81 63M58 29L87 51M14 50L42 73M78 37L36 71M62 30L19 63M42 29L13 51M86 50L58 73
  ring 50 51 39.5 24 #E0AA58 3.5
golden-crust: |
  shape #AEB4B8* M5 52L13 72C28 90 72 90 87 72L95 52Z
  move translate(50 51) scale(1 .62) | repeat 26 rotate(13.85) | disc 42 0 5.6 #E0AA58*
closed-pie: |
  put golden-crust; oval 50 48 39 25 main*; scatter blot/main-45 50 48 32 19 26 1.3
  move translate(50 45) scale(1 .62) | repeat 5 rotate(72) | oval 13 0 6.5 1.4 #6B3414; put steam
open-pie: |
  put crust; oval 50 51 39 23.5 main*; scatter blot/main-35 50 51 34 19 22 1.2; scatter bits 50 51 32 18 26 1.05
  line main-45@60 .7 M50 51L40 74M50 51L76 69
cream-pie: |
  put golden-crust; oval 50 51 39 23.5 main*; scatter dollop/#FFFBF0 50 49 29 16 12 1.3 0 6; put bits 50 46 1.3
cookies: |
  put plate; put cookie 37 44 1.15; put cookie 64 45 1.15; put cookie 27 60 1.15; put cookie 73 61 1.15
  put cookie 49 68 1.2; put cookie 50 52 1.2
squares: "put plate; put square 52 42 1.3; put square 32 56 1.3; put square 66 59 1.3; put square 49 36 1.25"
crumble: |
  put dish; shape main* M18 26H82L92 70H8Z; scatter bits 50 49 36 19 26 1.1
  scatter crumbs/#DFB06A,crumbs/#C98F45 50 47 33 17 80 1.15; put ball/#FCF4E0 62 40 1.7
souffle: |
  put ramekin; shape main+35* M15 48V30H85V48C80 70 20 70 15 48Z; oval 50 29 37 18 main*
  scatter blot/main-50 50 29 28 12 20 1.4
brulee: |
  put ramekin; oval 50 49 34 17 main*; scatter blot/#6B2E0A 50 49 28 13 30 1.5; put mixed-berries 58 44 1.6
  put sprig 50 42
moulded: |
  put plate; oval 50 65 33 14 side@90; shape main* M31 34L23 62C28 78 72 78 77 62L69 34Z; oval 50 34 19.5 9.5 side*
  line side 3.2 M36 40L34 50M56 43V53; scatter bits 50 31 8 3 3 1.1
goblet: |
  oval 50 93 19 4.5 #C5DAE3; box 47 72 6 21 2 #C5DAE3; shape #DCECF2 M17 28C15 88 85 88 83 28Z; oval 50 28 33 9 #EDF6F9
dessert-glass: |
  put goblet; shape main* M20 37C22 82 78 82 80 37Z; oval 50 37 30 8 main+12*; put dollop/#FFFBF0 50 30 2.1
  scatter bits 50 33 20 4 4 1; put sprig 58 21; line #FFFFFF@50 2.2 M26 46Q28 60 38 67
trifle: |
  put goblet; shape main* M20 37C22 82 78 82 80 37Z; shape #F7DE90 M21 46H79L75 57Q50 63 25 57Z
  shape #FFFBF0 M19 30H81L80 40Q50 48 20 40Z; scatter dollop/#FFFBF0 50 28 24 4 8 1.3 0 5
  scatter bits 50 22 20 4 7 1.2
scoops: |
  put bowl; put scoop 50 28; put scoop 32 46; put scoop 67 47; scatter bits 50 44 24 12 5 .9; put sprig 52 12 1.2
scoop: |
  scatter crumb 0 11 16 4 16 2; disc 0 0 17 main*
  line main-16 .8 M-10 -3q4 -3 8 -1M2 5q5 1 9 -3M-9 7q3 2 6 1M2 -9q4 0 6 3
whipped: "put bowl; oval 50 47 41 21 main*; put dollop 50 42 5.2"

preserve: |
  put jar; box 22 31 56 62 11 main*; scatter pore/main+45,pore/main-45 50 62 24 27 60 1.2; disc 50 63 15 #FFF8E7
  put berry 50 63 2; put bits 50 63 2.1; put jar-lid
pickles: |
  put jar; box 22 30 56 63 11 main; scatter bits 50 62 21 25 34 1.5 0 90; scatter herb,dot/#6B4A1E 50 62 22 26 16 1
  put jar-lid
bottled: |
  box 44 3 12 10 2 #B98A55*; shape #D3E6EE M42 11H58V28Q72 36 72 48V90Q72 97 65 97H35Q28 97 28 90V48Q28 36 42 28Z
  shape main* M40 34H60Q69.5 40 69.5 49V89Q69.5 94 64 94H36Q30.5 94 30.5 89V49Q30.5 40 40 34Z
  box 36 56 28 24 3 #FFF8E7; put bits 50 68 1.7; line #FFFFFF@50 2 M34 48V86
poured: "put glass; shape main* M28.5 27H71.500L66 90Q50 95 34 90Z; oval 50 27 21.5 3.6 main+30"
cold-drink: |
  put poured; line #E5484D 2.8 M53 60L62 8L74 3; scatter ice 50 48 12 18 6 1.1; scatter bits 50 62 10 20 4 1.2
  line #FFFFFF@45 2.4 M34 36L38 84; put bits 28 18 2.1
thick-drink: |
  line #E5484D 3.4 M55 30L62 7L75 3; put poured; oval 50 25 22 5 main+35; scatter pore/main-25 50 58 14 28 30 .6
  line #FFFFFF@45 2.4 M34 36L38 84; put bits 30 18 1.8; put bits 75 88 1.8
hot-drink: |
  put mug; oval 47 37.5 30 11.5 main*; ring 47 37.5 28 10.3 main+35@60 1.2; scatter bits 47 36 14 4 4 1.1
  move translate(-3 0) | put steam
stemmed-drink: |
  oval 50 93 20 4 #C5DAE3; box 48.2 54 3.6 39 1 #C5DAE3; shape #DCECF2 M12 16H88L50 61Z
  shape main* M20 23H80L50 57.500Z; oval 50 23 30 3.6 main+30; ring 50 16 38 4.5 #B4CDD8 1; put bits 80 16 2.1
pumpkin: |
  line #4F7A2B 7 M50 28Q50 14 58 10; repeat 2 translate(44 0) | oval 28 58 25 33 #E07A10
  repeat 2 translate(22 0) | oval 39 58 20 33 #EE8A16; oval 50 58 14 33 #F89C27
raw-sausage: "line #A8482A 20 M12 40Q50 78 88 40; line #CF7048 4 M24 46Q50 66 76 46"
croissant: |
  move rotate(-58 12 62) | oval 12 62 9 5 #B8651E*; move rotate(58 88 62) | oval 88 62 9 5 #B8651E*
  move rotate(-42 21 55) | oval 21 55 9 14 #C97A28*; move rotate(42 79 55) | oval 79 55 9 14 #C97A28*
  move rotate(-22 34 49) | oval 34 49 11 20 #DB9036*; move rotate(22 66 49) | oval 66 49 11 20 #DB9036*
  oval 50 47 14 23 #E8A546*
  line #9A5216 1 M39 32Q35 48 42 66; line #9A5216 1 M61 32Q65 48 58 66
  line #9A5216 1 M23 40Q23 53 32 64; line #9A5216 1 M77 40Q77 53 68 64
  line #F8D48E 1.2 M45 32Q50 29 55 32; line #F8D48E 1.2 M44 38Q50 35 56 38; line #F8D48E 1.2 M45 44Q50 41 55 44
