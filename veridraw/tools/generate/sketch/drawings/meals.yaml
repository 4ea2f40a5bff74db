# Savoury dishes. dishes.yaml gives each its colours and its pieces, and pen.py explains the steps.
served: "put base 50 52 2.5"
on-a-plate: "put plate; put base 50 50 1.8"
on-a-board: "put board; put base 50 52 1.7 35"
plateful: |
  put plate; put base 37 44 1.1 -14; put base 63 44 1.1 12; put base 26 58 1.1 -8; put base 74 58 1.1 10
  put base 50 54 1.1; put base 39 69 1.1 8; put base 63 69 1.1 -10
trio: "put plate; put base 50 38 1.45; put base 30 57 1.5 -4; put base 69 58 1.5 4"
with-dip: |
  put plate; put dip-pot/#C9381C 72 40 1.1; put base 37 43 1.1 -18; put base 27 56 1.1 -14; put base 50 54 1.1 -20
  put base 41 68 1.1 -10; put base 66 65 1.1 -22; put sprig 82 60
heaped-plate: |
  put plate; oval 50 58 31 17 main; scatter base 50 58 30 17 64 1.2 12 70; scatter bits 50 55 25 13 9 .9 12
  scatter herb 50 50 22 12 8 1
heaped-bowl: |
  put bowl; oval 50 47 41 21 main*; scatter base 50 47 36 17.5 110 1.1 13 80; scatter bits 50 45 31 15 14 .85 13
  scatter herb 50 38 24 11 7 1

broth: "put bowl; oval 50 47 42 21.5 main*; scatter pore/main+45 50 47 38 18 26 1"
soup: "put broth; put spoon; scatter bits 50 47 34 16 24 .9; scatter herb 50 46 30 14 14 1; put sprig 50 44; put steam"
cream-soup: |
  put broth; put spoon; line #FFF8E8@90 1.8 M50 47c6 -4 11 3 1 5c-16 2 -20 -10 -2 -12c24 -1 28 15 2 17
  scatter herb,specks/#4A2C18 50 46 22 10 8 1; put sprig 50 44 1.2; put steam
onion-soup: |
  put broth; scatter strip/#C98F45 50 47 36 17 30 1; put bread-slice/#F3D27A 40 44 1.2 -10
  put bread-slice/#F3D27A 61 48 1.2 12; scatter blot/#9A531A 50 46 22 7 10 1; put steam
noodle-soup: |
  put broth; scatter strands/#F0D488 48 47 24 11 16 1 2; put chopsticks; scatter bits 52 47 30 13 10 1.5
  scatter hoop/#6DB33A,herb 50 44 20 9 10 .7; put steam
stew: |
  put broth; put spoon; scatter chunk/main 50 47 35 16 18 1; scatter bits 50 47 34 16 30 1.2 4
  scatter blot/main 50 47 34 16 26 1.4; scatter herb 50 44 26 12 12 1; put steam
curry: |
  put broth; scatter bits 50 47 33 15 20 1.35 3; oval 50 47 41 21 main@35; line #FFF8E8@80 1.2 M34 46q8 -7 16 -2t16 1
  scatter herb 50 45 28 13 14 1; put sprig 50 41 1.2; put steam
beans-in-sauce: |
  put broth; put spoon; scatter base 50 47 37 17.5 90 .95 3 90; scatter bits 50 46 30 14 8 .9; put sprig 50 42 1.2

long-pasta: "put plate; oval 50 58 31 18 main-15; scatter strands/#F0CC78 50 59 22 14 40 1 12; put pasta-sauce"
ribbon-pasta: "put plate; oval 50 58 31 18 main-15; scatter ribbon/#F0CF80 50 59 23 15 54 1 12 70; put pasta-sauce"
pasta-sauce: |
  scatter splash 50 47 17 9 26 1 3; scatter bits 50 51 24 13 14 .9 5
  scatter grains/#FFF9E6,specks/#4A2C18 50 44 12 6 5 .6; put sprig 51 39 1.1
splash: "shape main@75 M-6 0Q-5 -4 0 -3T6 0Q5 4 1 3T-6 0Z; put pore/main+40 -1 -1 1.2"
short-pasta: |
  put plate; oval 50 58 33 19 main*; scatter base 50 58 30 17 70 1.15 10 90; scatter blot 50 53 28 16 60 1.6 4
  scatter bits 50 54 25 13 11 .9 7; scatter herb 50 50 20 11 7 1; put sprig 50 42
ravioli: |
  put plate; oval 50 58 35 20 main*; scatter raviolo 50 56 27 15 9 1.1 3 30; scatter splash 50 54 18 9 5 .8
  scatter herb 50 54 26 14 12 1; put sprig 50 48 1.2
noodles: |
  put bowl; oval 50 47 41 21 main-25; scatter strands,noodle 50 47 28 15 70 1 11 60; scatter bits 50 44 31 14 18 1 9
  put chopsticks
lasagne: |
  put plate; oval 52 66 33 13 main@85; repeat 4 translate(0 -6) | put lasagne-layer
  shape #F2CB6A* M20 40L48 26L82 36L56 53Z; scatter blot/#A9561A,blot/main 51 39 20 8 22 1.1; put sprig 51 37 1.2
lasagne-layer: |
  shape main* M21 59L56 71L81 55V60L56 77L21 65Z; line #F5DC96 2.4 M20 64Q29 69 38 70T56 77Q63 73 69 68T82 60

grains-heap: "scatter grain,grain/main+30,grain/main-8 50 47 38 18.5 520 1 15 90"
grain-bowl: |
  put bowl; oval 50 47 41 21 main-10; oval 50 39 30 16 main-10; put grains-heap; scatter bits 50 45 31 15 17 .9 14
  scatter herb 50 38 24 11 8 .9
risotto: |
  put plate; oval 50 56 33 20 main*; scatter grain/main+25,grain 50 58 31 18 330 .95 8 90
  scatter bits 50 55 25 14 12 1 7; scatter herb 50 52 22 12 9 1; put sprig 50 45
paella: |
  put pan; oval 46 57 40 26 main*; scatter grain,grain/main+25 46 57 38 24 340 1 0 90; scatter bits 46 57 32 19 18 1.3
topped-rice: |
  put bowl; oval 50 47 41 21 main; scatter grain 50 47 38 19 160 1; scatter bits 50 46 33 16 30 1.15 3
  put fried-egg 50 41 .95
porridge: |
  put bowl; oval 50 47 42 21.5 main*; scatter grain/main+25,pore/main-25 50 47 38 18 150 .95 2 90; put spoon
  scatter bits 48 44 22 10 11 1.1
mash: |
  put bowl; shape main* M9 48C10 36 22 34 27 28S42 20 50 19S68 23 73 28S90 36 91 48C84 74 16 74 9 48Z
  line main-18 1.1 M20 46Q30 56 46 54M54 58Q72 57 80 45M30 35Q34 46 52 45T70 34M40 27Q50 23 60 28
  oval 50 35 10 4.5 #F5CB45@80; put butter 50 32 1.2; scatter herb 50 44 28 14 12 .9

salad: |
  put bowl; oval 50 47 41 21 main-40; scatter frill,frill/main+25,leaf/#357F2E 50 46 33 16 36 1.55 11 90
  scatter bits 50 45 31 15 20 1.15 11
chopped-salad: "put bowl; oval 50 47 41 21 #D9CFA8; scatter bits 50 47 35 17 84 1.15 11; scatter herb 50 42 26 12 8 1"
pieces-on-leaves: |
  put plate; scatter frill/#86C249 50 58 32 18 16 1.5 0 90; scatter bits 50 56 24 13 30 1.1 8
  scatter hoop/#A8508E,leaf/#357F2E,strip/#DD3420 50 52 22 11 12 .75 6
caprese: |
  put plate; move translate(50 57) scale(1 .66) | repeat 7 rotate(51.4) | put caprese-pair
  scatter leaf/#357F2E 50 55 28 16 8 1.1
caprese-pair: "disc 23 0 11 #DD3420*; disc 23 0 8 #EE6448; disc 20.7 10 9.5 #FFFDF2*"
side-dish: |
  put plate; oval 50 59 32 18 #D9A858@55; scatter bits 50 58 29 16 46 1.35 9; scatter blot/#6B3A14 50 54 26 14 22 .6 5
  scatter herb 50 52 24 13 10 .9
skillet: "put pan; oval 46 58 37 23 main; scatter bits 46 57 33 20 64 1.15 4; scatter herb 46 54 28 16 12 1"
stir-fry: |
  put pan; oval 46 58 37 23 main*; scatter bits,strip/#DD3420,floret/#3F8C2F,strip/#F5B82E 46 57 33 20 60 1.25 5 80
  scatter grain/#FFF9E6 46 54 26 15 22 .45; put steam

chicken-pieces: |
  put plate; oval 50 60 35 19 main@70; put thigh/#C9772A 38 46 1.2 -10; put leg/#BF6A24 62 48 1.2 -25
  put leg/#C9772A 38 63 1.25 160; put thigh/#BF6A24 62 65 1.25 8; scatter blot 50 55 24 13 22 1.5
  scatter herb 50 55 28 15 16 1; put sprig 82 57
glazed-pieces: |
  put plate; oval 50 59 34 19 main*; scatter bits,chunk 50 58 28 15 34 1.45 9; scatter blot 50 54 26 14 30 1.5 5
  scatter grain/#FFF9E6,hoop/#6DB33A,herb 50 51 24 13 22 .6
roast-bird: |
  put plate; scatter leaf/#4C8F35,chunk/#EBB858,citrus/#F5D02E 50 64 38 17 26 1.1; put leg 64 36 1.35 -38
  shape main* M17 56C14 32 42 22 60 30C76 37 80 52 74 62C62 76 22 76 17 56Z; scatter blot/main-50 46 48 23 15 26 1.2
  line main+55@60 2 M26 42Q36 31 52 33; put thigh 30 63 .8 20; put leg 65 56 1.6 -28
steak: |
  put plate; scatter baton/#4F9432 72 48 8 6 8 1.3; scatter chunk/#EBB858 76 62 6 7 5 1.2
  shape #A5483A* M15 56C14 38 44 34 60 42S72 70 54 75S16 74 15 56Z
  shape main* M15 52C14 34 44 30 60 38S72 64 54 69S16 68 15 52Z
  repeat 5 translate(8.5 1) | line #26120A@80 2 M30 39L21 59; put butter 43 47 1.1; put sprig 50 60
chop: |
  shape #EBC890* M-16 0C-16 -13 8 -14 14 -6S12 12 0 12S-16 9 -16 0Z
  shape main* M-15 -1C-15 -12 7 -13 12 -6S10 9 0 9S-15 7 -15 -1Z; line #F5E8CC 2.6 M6 -8L19 -13
  repeat 4 translate(5.5 0) | line main-65@75 1.3 M-7 -8L-11 5
chops: |
  put plate; scatter baton/#4F9432 68 70 9 3 7 1.2; put chop 62 47 1.4 8; put chop 35 59 1.45 -10
  scatter herb 48 54 26 12 10 1
ribs: "put board; move rotate(-8 50 55) | repeat 7 translate(10.5 0) | put rib 18 55; scatter herb 50 52 32 10 12 1"
rib: |
  box -2 -22 4.5 45 2 #EFDDB8*; box -5.5 -17 11.5 35 4.5 main*; line main+45@60 1.1 M-2 -12V4
  scatter blot/#26120A 0 0 3 13 5 .8
joint: |
  put plate; scatter chunk/#EBB858,coin/#F07F1A,leaf/#4C8F35 50 66 35 12 20 1.1; box 14 29 48 36 16 main*
  scatter blot/main-55 36 42 17 10 20 1.1
  repeat 4 translate(7.5 3.2) | put carved 54 48 1 12; put sprig 34 31 1.2
carved: "oval 0 0 12 17.5 main*; oval .8 .2 10 15.3 side*; scatter pore/side-25,pore/side+35 1 0 7.5 12 16 .8"
sliced-meat: |
  put plate; scatter frill/#86C249,tomato-wedge/#E03A24 66 44 12 5 7 1.2; put thigh 34 54 1.6 -8
  repeat 3 translate(6 0) | line main-60@70 1.4 M28 43L22 62; repeat 4 translate(7 2) | put carved 51 58 .75 20
  scatter herb 48 56 26 10 12 1
balls-in-sauce: |
  put plate; oval 50 58 36 21 main*; scatter base 50 56 26 14 11 1.65 4 20; scatter splash 50 50 20 10 7 .7
  scatter herb 50 52 26 14 14 1
skewers: |
  put plate; scatter frill/#86C249 50 62 28 12 8 1.4; repeat 3 translate(3 12) | put skewer 47 44 1 -14
  put citrus/#F5D02E 80 68 1.2
skewer: "line #D8B98A 1.6 M-42 0H42; repeat 3 translate(19 0) | put skewered -24 0"
skewered: |
  put chunk 0 0 1.3 80; put cube/#4B9A2F 6 0 .9 10; put chunk 11 0 1.3 100; line #26120A@60 1 M-2 -3L0 3M10 -3L12 3
cutlet: |
  put plate; scatter frill/#86C249,tomato-wedge/#E03A24 70 44 10 6 7 1.3
  shape main-25* M14 60C10 42 36 36 52 41S82 52 76 67S20 82 14 60Z
  shape main* M14 57C10 39 36 33 52 38S82 49 76 64S20 79 14 57Z
  scatter pore/main-40,pore/main+45,crumb/main+8 45 56 28 16 170 .75; put citrus/#F5D02E 52 52 1.5; put sprig 42 50
topped-cutlet: |
  put cutlet; scatter splash/#C9381C 46 54 18 9 24 1.3; scatter splash/#FBEBB8 46 53 13 6 14 1.2; put sprig 46 51 1.2
fillet: |
  put plate; repeat 5 translate(1 2.4) | put spear/#5C9A35 52 64 2.3 -10
  shape main-12* M20 50L66 38Q78 40 77 53L32 69Q20 66 20 50Z
  shape main* M20 47Q40 35 66 33Q77 36 77 46Q56 58 32 62Q21 58 20 47Z
  repeat 6 translate(7.5 -2) | line main+55 .9 M26 46Q35 50 34 59; scatter blot/#8A4414 48 47 21 7 16 1.1
  put citrus/#F5D02E 76 61 1.6; scatter herb 48 46 20 7 9 1
whole-fish: |
  put plate; scatter leaf/#4C8F35,citrus/#F5D02E 50 62 32 15 12 1.3; shape main-20* M72 55L91 43Q87 55 91 66Z
  shape main* M10 56C26 34 58 38 77 55C58 72 26 76 10 56Z
  line main-45 1 M26 46Q32 56 26 66; repeat 4 translate(8 0) | line #4A2810@75 1.7 M40 47L36 63; disc 19 53 1.9 #FFFFFF
  disc 19 53 1 #222222; scatter herb 48 55 18 7 8 1
fish-and-chips: |
  put plate; scatter baton/#F2C455 62 48 17 9 30 1.3 5 70; put crumbed-stick 42 62 2 8; put citrus/#F5D02E 77 66 1.4
shellfish: |
  put plate; oval 50 58 35 20 main*; scatter base 50 56 28 15 15 1.65 3 120; scatter herb 50 54 28 15 20 1
  put citrus/#F5D02E 80 64 1.4
jacket-potato: |
  put plate; oval 50 56 32 19 main*; scatter pore/main-40 50 58 28 15 30 .8; oval 50 48 23 10 side*
  scatter chunk/side 50 48 18 6 14 1 3; put dollop/#FFFDF4 50 42 1.3
  scatter hoop/#6DB33A,lardon/#B5432C 50 45 17 6 10 .5
patties: |
  put plate; put patty 38 45 1.2; put patty 65 47 1.2; put patty 31 63 1.2; put patty 60 66 1.25
  put dollop/#FFFDF4 49 52 1.1; put sprig 83 58

fried-eggs: |
  put plate; put fried-egg 38 52 1.5; put fried-egg 62 62 1.5 20; scatter herb,specks/#3A2C22 50 56 26 13 8 .9
omelette: |
  put plate; scatter bits,herb 50 67 26 5 12 .9; shape main* M13 62C14 26 86 26 87 60Q50 74 13 62Z
  scatter blot/#C4802A 50 52 27 10 20 1.4; scatter herb 50 51 24 10 14 1; put tomato-wedge/#E03A24 72 73 1.2
  put sprig 60 76
eggs-in-a-pan: |
  put pan; oval 46 57 40 25.5 main*; scatter chunk,strip/main+15 46 57 35 21 40 .8; put fried-egg 30 52 .85
  put fried-egg 58 47 .85; put fried-egg 50 67 .9; scatter herb 46 56 33 20 24 1.1
bake-top: "shape side M18 26H82L92 70H8Z; shape main* M20 27Q50 25 80 27Q86 46 89 67Q50 71 11 67Q14 46 20 27Z"
bake: |
  put dish; put bake-top; scatter bits 50 48 31 17 16 1; scatter splash/main+20 50 48 31 17 26 1.1
  scatter blot/#9A4E16,blot/side 50 48 35 19 54 1.1; scatter herb 50 47 30 16 14 1
crumb-bake: |
  put dish; put bake-top; scatter cube,cube/main+35,cube/main-15 50 48 35 19 80 1.3; scatter bits 50 48 30 16 10 .7
rolls-in-a-dish: |
  put dish; put bake-top; repeat 5 translate(14 0) | put long-roll/#EDCF94 22 48 1.2 90
  scatter splash 50 48 32 9 30 1.2; scatter strip/#FBE08A,herb 50 47 30 9 40 .7
pizza: |
  oval 50 58 49 35 #A9733C; oval 50 55 46 33 #DFA555*; oval 50 55 40 28 main
  scatter splash/#F8DC8A 50 55 34 23 60 1.15; scatter blot/#B9661E 50 55 36 24 26 .8
  scatter bits 50 55 33 22 17 1.1; line #8A4414@45 .6 M10 55H90M30 31L70 79M70 31L30 79
toastie: "put plate; put toastie-half 42 50 1.1 -8; put toastie-half 58 63 1.1 6"
toastie-half: |
  shape main+35* M-26 4H26V11H-26Z; line side 3.6 M-25 5.500H25M-10 6v4M12 6v3; shape main+35* M-26 -1H26V3.500H-26Z
  shape main* M-26 -1L0 -22L26 -1Z; scatter blot/main-50 0 -8 12 5 12 1.1
filled-roll: |
  put plate; box 12 55 76 17 8 main+15*; scatter frill/#86C249 50 56 32 2 9 1.1
  scatter bits,tomato-wedge/#E03A24,chunk/#A9602E 50 53 32 3 18 1.1; shape main* M12 47C12 26 88 26 88 47Q50 53 12 47Z
  repeat 4 translate(14 0) | line main+50 2 M26 42L33 36
filled-bun: |
  put plate; box 23 60 54 15 7 #E5B060*; scatter strip,crumbs/main+10 50 57 25 6 60 1.1
  shape #DB9A42* M22 48C22 16 78 16 78 48Q50 56 22 48Z; scatter grain/#FFF6E0 50 36 18 7 16 .6

sauce: |
  put bowl; oval 50 47 42 21.5 main*; line main+30 2 M50 47c7 -4 12 3 1 5c-18 2 -22 -11 -2 -13c28 -1 32 17 2 19
  line main-15 .8 M51 54c-21 2 -25 -12 -3 -13; put spoon; scatter bits 50 46 14 6 3 .7
chunky-sauce: |
  put bowl; oval 50 47 42 21.5 main*; scatter crumb,crumb/main+22,crumb/main-15 50 47 38 18 170 1.15 5
  scatter bits 50 45 32 14 20 .6 4; put spoon
hummus: |
  put bowl; oval 50 47 42 21.5 main*; ring 50 46 28 13 main+30 4; ring 50 47 21 9 #CFA52A 2.6
  scatter peas/#DDB065 50 45 8 4 4 1.2; scatter specks/#C0401C,herb 50 46 30 14 18 1
powder: |
  put bowl; shape main* M10 49Q34 34 50 20Q66 34 90 49C80 74 20 74 10 49Z
  scatter dot/main-35,dot/main+35 50 49 35 16 260 .45 18; put spoon
frittata: |
  put pan; oval 46 57 40 25.5 main*; scatter blot/#C4802A 46 57 35 21 30 1.3; scatter bits 46 57 32 19 20 1
  line main-40 .8 M46 57L36 81M46 57L76 73
ball-of-mash: |
  put plate; oval 38 53 23 18 main*; line main-12 .8 M24 48Q34 40 48 44; put dip-pot/#B9401C 72 56 1.4
  scatter chunk/#74391C,leaf/#357F2E 72 56 10 4 6 .7
single: "put base 50 52 2.5"
