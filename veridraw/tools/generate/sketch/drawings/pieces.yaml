# Small pieces of food, about 10 across, that dishes are heaped from. pen.py explains the steps.
chunk: |
  shape main* M-5 -2Q-4 -5 0 -4.5Q5 -5 5.3 -1Q6 3 2 4.2Q-3 5 -5 2.5Z; line main-35@55 .8 M-3 2.5Q0 3.5 3.5 1.5
  line main+45@70 .7 M-3 -2.5L0 -3
cube: "box -3.5 -3 7 6.6 1.2 main*; shape main+25 M-3.2 -2.6H3.2L2.6 -.4H-2.6Z"
coin: "oval 0 .8 4.2 3.2 main-20; oval 0 0 4.2 3.1 main*; oval 0 0 1.7 1.2 main+25"
slice: "oval 0 .5 5 4 main*; oval 0 0 4.2 3.2 #EEF0C4; repeat 6 rotate(60) | oval 1.7 0 .6 .3 main+35"
salami: "oval 0 .6 4.8 3.9 main-30; oval 0 0 4.8 3.8 main*; scatter dot/main+45 0 0 3.6 2.7 8 .5"
dot: "disc 0 0 1 main"
blot: "oval 0 0 3 1.7 main@35; oval .4 0 1.7 .9 main@45"
pore: "oval 0 0 1 .65 main@55"
specks: "scatter dot 0 0 5 4 6 .35"
crumb: "shape main* M-2 -.6L-.8 -1.9L1.3 -1.6L2.1 .3L.8 1.8L-1.4 1.4Z"
crumbs: "scatter crumb 0 0 3.4 2.6 6 1"
chips: "scatter crumb 0 0 3.6 3 2 1.1"
grain: "oval 0 .35 2.1 .85 main-14; oval 0 0 2 .8 main"
grains: "scatter grain 0 0 4 3 7 .8 0 90"
pea: "disc 0 0 1.7 main*"
peas: "scatter pea 0 0 3.6 2.8 4 1"
bean: |
  shape main* M-2.8 0C-2.8 -2.4 2.8 -2.4 2.8 0Q2.6 1.8 1 1.3Q0 .9 -1 1.3Q-2.6 1.8 -2.8 0Z
  line #FFFFFF@45 .4 M-1.4 -.9H.4
beans: "scatter bean 0 0 3.4 2.8 3 1"
lardon: "box -4 -2 8 4 .8 main*; line #F5CDB0 .9 M-3.5 .2Q0 -.8 3.5 .3"
ball: "disc 0 0 5.2 main*; scatter pore/main-35 0 0 4 4 7 .6"
flake: |
  shape main* M-5 -2Q0 -5 5 -2.5L4.5 3Q0 4.5 -5 2.5Z
  repeat 3 translate(2.5 0) | line main+55 .5 M-3 -2.6Q-1.5 0 -3 2.8
prawn: |
  shape main-20* M-3 3L-7.5 2L-6.5 4.2L-7 6.5L-2.5 5Z
  shape main* M-4.5 -3C-1 -7.5 6.5 -5.5 6.3 .5C6 5.5 0 6.5 -3.5 5L-3 2.800C1 3 2.3 1.5 2 0C1.5 -2 -1.5 -1 -3 0Z
  line #FFE9D6 .7 M-1 -4.800L-.6 -1.500M2.8 -4.400L1.3 -1.500M5.8 -1.200L2.4 -.2M5 3.200L2.1 1.700M1.4 5.200L.6 2.9
mussel: |
  shape main* M-7 0Q-1 -6 5 -3.500Q8.5 0 5 3.500Q-1 5 -7 0Z; oval 1 0 4.6 2.5 main+55; oval 1.3 0 3.2 1.8 #F09A45*
egg-half: "oval 0 0 5.8 4.3 #FFFDF4*; oval .6 0 2.8 2.5 #F8BC24*"
tomato-wedge: |
  shape main* M-5 -1.500H5A5 5.5 0 0 1 -5 -1.500Z; shape main+25 M-3.3 -.6H3.300A3.3 3 0 0 1 -3.3 -.6Z
  repeat 3 translate(1.7 0) | disc -1.7 .6 .4 #FBD968
strip: "line main-22 2.3 M-5.5 1.500Q0 -2.5 5.5 1; line main 1.6 M-5.5 1.300Q0 -2.7 5.5 .8"
baton: "box -8 -1.3 16 2.7 1 main*"
spear: "box -11 -1 20 2.1 1 main*; oval 9.5 0 3.2 1.5 main-15*"
hoop: "ring 0 0 2.7 2 main-15 1.3; ring 0 -.2 2.7 2 main+15 .8"
hoop-olive: "ring 0 0 2.2 1.8 main 1.9"
mushroom: |
  box -1.6 -1 3.2 6 1 main+45*; shape main-25* M-5.2 1C-6 -6 6 -6 5.2 1Q3 2 1.6 0H-1.600Q-3 2 -5.2 1Z
  shape main+40 M-4 -.4C-4 -4 4 -4 4 -.4Z
floret: |
  shape main+35* M-1.3 5.500L-2.5 0H2.500L1.3 5.500Z; disc -3 -.8 2.6 main*; disc 3 -.8 2.6 main*
  disc 0 -2.4 3.2 main*; scatter dot/main-25 0 -1.8 4.4 2.3 9 .35
sprout: |
  disc 0 0 4.6 main*; oval 0 0 3.2 3.5 main+45; line main .5 M0 3V-2M0 2Q-3 0 -1.5 -2M0 2Q3 0 1.5 -2
  put blot/#6B3A14 1 -1
leaf: "shape main* M-6 0Q-1 -6 6 0Q-1 6 -6 0Z; line main+35 .4 M-6 0H4M-2 0L0 -2M-2 0L0 2"
frill: |
  shape main* M-7 1Q-8 -3 -4 -3Q-3 -7 0 -4.500Q3 -7 4.5 -3Q9 -2 6.5 1.500Q6 5 2 4Q-1 6.5 -3 4Q-7 5 -7 1Z
  line main+50 .6 M-5 2Q0 0 4.5 -1M-1 .6L0 -3M0 .4L2 2.8
herb: "shape #3C8A2E M-1.6 0L-.5 -1.100L1.7 -.6L.6 .9Z; shape #62A83C M1.5 1.600L2.4 .9L3.3 1.800L2.2 2.400Z"
sprig: "put leaf/#3C8A2E -3.5 0 .7 20; put leaf/#4C9A36 3.5 -.5 .7 155; put leaf/#56A53C 0 -3 .6 90"
wedge: "shape main* M-6 -1Q0 1 6 -1Q4 4.5 0 4.500T-6 -1Z"
sliver: "oval 0 0 2.7 1.3 main*"
nut: "oval 0 0 3.8 2.5 main*; line main-40 .5 M-3 0H3M-2 -1.200H2M-2 1.200H2"
citrus: "disc 0 0 5 main*; disc 0 0 4.3 #FFFBE2; repeat 8 rotate(45) | shape main+20 M.7 0L3.6 -1.200Q4 0 3.6 1.200Z"
strawberry: |
  shape #DD2A35* M0 4.800C-7 -1 -3.5 -5 0 -3.600C3.5 -5 7 -1 0 4.800Z; scatter dot/#FBD968 0 0 2.6 2.6 7 .25
  shape #4C9A36 M-2.5 -4.500L0 -2.500L2.5 -4.500L0 -4Z
berry: "disc 0 0 2.7 main*; disc -.8 -1 .55 #FFFFFF@60"
mixed-berries: "put berry/#3B3A7D -2.4 1 .85; put berry/#C9203E 2 -.5"
mixed-vegetables: "put coin/#F07F1A -2.5 1 .75; put floret/#3F8C2F 2.5 -1 .7; put pea/#6DB33A 1 3.2"
triangle: "shape main* M-7 4L0 -7L7 4Z; scatter dot/main-30 0 0 3 3 5 .3"
noodle: |
  line main-28 1.9 M-11 2C-8 -6 -2 -5 1 -1S9 4 11 -2; line main 1.3 M-11 1.900C-8 -6.1 -2 -5.1 1 -1.100S9 3.9 11 -2.1
strands: "repeat 3 translate(.3 1.7) | put strand"
strand: "line main-28 1.7 M-13 3C-9 -7 8 -8 13 2; line main+12 1.1 M-13 2.900C-9 -7.1 8 -8.1 13 1.9"
ribbon: |
  line main-28 3.6 M-13 3C-9 -7 3 -6 6 -1S12 4 13 0; line main+15 2.9 M-13 2.800C-9 -7.2 3 -6.2 6 -1.200S12 3.8 13 -.2
penne: "shape main* M-7 2L-4.5 -2H7L4.5 2Z; line main-20 .3 M-5 -.7H5.500M-5.5 .7H4.8; oval 5.7 0 .7 1.3 main-40"
twist: "repeat 4 translate(2.6 0) | move rotate(25 -4 0) | oval -4 0 1.5 2.7 main*"
bow: "shape main* M-6 -3.500L0 -1L6 -3.500L5 0L6 3.500L0 1L-6 3.500L-5 0Z; oval 0 0 1 1.4 main-15"
elbow: |
  line main-28 3.5 M-3.5 2A3.6 3.6 0 0 1 3.5 2; line main+10 2.8 M-3.5 1.900A3.6 3.6 0 0 1 3.5 1.9
  oval 3.5 2.4 .8 .6 main-35
gnocco: "oval 0 0 5.2 3.6 main*; repeat 4 translate(1.8 0) | line main-22 .45 M-2.7 -2.500Q-2 0 -2.7 2"
raviolo: |
  box -9 -7 18 14 1 #F2D386*; repeat 8 translate(2.2 0) | line #C9A050 .4 M-7.7 -7v1.600M-7.7 7v-1.6
  oval 0 -.4 6 4.5 #F6DC98*
dollop: "oval 0 1 6 3 main*; oval 0 -1.2 4.3 2.5 main*; shape main* M-2.5 -2.500Q0 -4 .5 -6.500Q3.5 -2 0 -1.800Z"
butter: "shape #FBE27A* M-5 0L0 -2.500L5 0V2L0 4.500L-5 2Z; shape #FDEFA8 M-5 0L0 -2.500L5 0L0 2.500Z"
ice: "box -5 -5 10 10 2 #FFFFFF@45; line #FFFFFF@80 .7 M-3 2V-3H2"

# Whole items, about 30 across, that are served a few at a time.
leg: |
  line #EFDDB8 3.6 M6 0H16; disc 17 -1.6 2.3 #F5E8CC*; disc 17 1.6 2.3 #F5E8CC*
  shape main* M-15 0C-15 -11 -2 -10 5 -4L10 -2.300V2.300L5 4C-2 10 -15 11 -15 0Z; scatter blot/main-55 -5 0 7 5 6 .9
  line main+55@60 1 M-11 -4Q-7 -7 -2 -5
thigh: |
  shape main* M-13 0C-14 -9 -2 -10 6 -8S15 3 9 7S-12 10 -13 0Z; scatter blot/main-55 0 0 9 5 8 1
  line main+55@60 1 M-9 -3Q-5 -7 1 -6
crumbed-leg: "put leg; scatter crumb,crumb/main+18 -4 0 10.5 7 46 .85"
crumbed-ball: "disc 0 0 9.5 main*; scatter pore/main-35,pore/main+40 0 0 8.5 8.5 44 .75"
crumbed-stick: "box -14 -5.5 28 11 5.5 main*; scatter crumb,crumb/main+18 0 0 13 4.5 30 .7"
dusted-ball: "oval 0 0 10.5 9 main*; scatter dot/#FFFFFF 0 -3.5 7.5 4 50 .4"
fried-ring: "ring 0 1 10 7.5 main-25 4.6; ring 0 0 10 7.5 main 4; ring 0 -.6 10 7.5 main+25 1.2"
banger: |
  line main-30 9 M-15 2Q0 -5 15 2; line main 7.6 M-15 1.600Q0 -5.4 15 1.6
  line main+40@70 1.2 M-12 -1.500Q0 -6.5 12 -1.5; repeat 4 translate(6 0) | line main-60@70 1.2 M-10 -3L-8 2
long-roll: |
  box -17 -4.5 34 9 4 main*; scatter blot/main-35 0 0 14 2.5 7 .7; line main-25 .5 M-6 -4.400L3 4.4
  oval 15 0 1.8 3.7 main-15
pastry-roll: |
  box -14 -7 28 15 5 main*; repeat 4 translate(5 0) | line main-40 1.2 M-10 -4L-8 2; oval 12.5 .6 3.6 6.8 main+30*
  oval 12.8 .6 2.3 4.4 #96552F
churro: "box -18 -3 36 6 2 main*; line main-30 .7 M-17 -1H17M-17 1.200H17; scatter dot/#FFF6E0 0 0 16 2.5 30 .3"
eclair: "box -16 -4 32 10 5 main*; box -15 -5.5 30 7.5 3.7 #4E2A18*; line #FFFFFF@40 .8 M-11 -3.500H8"
parcel: "box -12 -6 24 12 6 main*; line main+35 .6 M-10 0H10M-4 0L-1 -5M2 0L5 -5M-4 0L-1 5M2 0L5 5"
samosa: |
  shape main* M-13 8Q-8 -4 0 -12Q8 -4 13 8Q0 12 -13 8Z; line main-28 .8 M0 -11Q2 0 0 9
  scatter blot/main-35 0 2 7 5 7 .6
half-moon: |
  shape main-8* M-16 5C-16 -14 16 -14 16 5Z; repeat 9 rotate(19 0 6) | line main-32 .7 M-14.5 2.500L-11 3.3
  shape main* M-12.5 5C-11 -8 11 -8 12.5 5Q0 10.5 -12.5 5Z; scatter blot/#B9702A 0 3 7 2.5 3 1
bao: |
  shape main* M-13 3C-13 -7 -4 -9 0 -11C4 -9 13 -7 13 3C13 12 -13 12 -13 3Z
  line main-22 .6 M0 -10Q-8 -6 -9 0M0 -10Q-4 -5 -3.5 1M0 -10Q4 -5 3.5 1M0 -10Q8 -6 9 0
maki: |
  box -9 -3 18 12 5 #1F2E22; oval 0 -3 9 6.5 #1F2E22; oval 0 -3 8 5.6 #FFFCF0; scatter grain/#FFFCF0 0 -3 6.5 4.3 20 .5
  oval -1 -3 2.8 2.2 #F2784A*; oval 2.3 -2.5 1.7 1.6 #86B840*
scallop: "box -5.5 -2 11 6.5 3 main*; oval 0 -1.7 5.5 3.6 #D6953F*; scatter blot/#7E3E12 0 -1.7 3 2 3 .7"
big-egg-half: "put egg-half 0 0 2; scatter dot/#C9401C 1 0 4 3.5 8 .35"
fried-egg: |
  shape #FFFDF6* M-14 0C-15 -9 -4 -11 3 -9S16 -6 14 2S3 11 -4 9S-13 7 -14 0Z; oval 0 -1 5.5 4.7 #F9B218*
  oval -1.8 -2.6 1.5 .9 #FFFFFF@60
filling: |
  oval 0 0 9.5 5.5 #B9692E*; scatter crumb/#8A4A22,grain/#F5E2B0,crumb/#E8B04A 0 0 8 4 34 .9 3
  scatter herb 0 -2 5 2 3 .8
stuffed-pepper: |
  box -12 -9 12 23 6 main*; box 0 -9 12 23 6 main*; box -6.5 -8 13 23.5 6 main*; oval 0 -8 11.5 6 main-15
  put filling 0 -8.5
stuffed-cup: "oval 0 2 12.5 10.5 main*; oval 0 -3 10.5 6 main-15; put filling 0 -3.5 .95"
boat: "oval 0 1.5 19 8 main*; oval 0 -.5 17.5 6 #E8DCA0; move scale(1.65 .85) | put filling 0 -1"
cob: |
  box -18 -5.5 36 11 5.5 main-25
  repeat 4 translate(0 2.5) | repeat 12 translate(2.75 0) | box -16.4 -4.9 2.5 2.3 .9 main*
  scatter blot/#6B3A14 0 0 14 3 5 .8
bun: |
  oval 0 3 12.5 8 main+45*; shape main* M-12.5 2C-13 -13 13 -13 12.5 2Q0 9 -12.5 2Z; oval -3.5 -5 4.5 1.8 #FFFFFF@30
cross-bun: "put bun; line #FBEFD0 1.7 M-11.5 -1Q0 -6 11.5 -1M0 -9Q2 -2 0 5.5"
swirl: |
  box -14 -2 28 13 7 main-10*; oval 0 -1 14 9.5 main*; put spiral/#7A3A16
  line #FFFBF0@90 1.2 M-10 -5L-6 5L-2 -8L2 6L6 -7L10 3
cream-swirl: "box -14 -2 28 13 7 main-15*; oval 0 -1 14 9.5 main*; put spiral/#FFF8E8"
spiral: "line main 1.7 M0 -1C3 -3 4.5 2 0 2C-7 2 -6 -5 0 -5C10 -5 10 5 0 5C-13 5 -13 -8 0 -8"
scone: |
  box -12 -4 24 15 5 main+45*; line main-15 .6 M-11 4Q-4 7 1 5T11 5; oval 0 -4 12 7 main*
  scatter blot/main-35 0 -4 8 4 5 .9; scatter bits 0 -2 8 5 3 .5
popover: "shape main* M-9 10L-13 -4H13L9 10Q0 13 -9 10Z; oval 0 -4 14 8 main+15*; oval 0 -3.5 8 4 main-35"
bread-slice: "oval 0 1.5 14 8.5 #B9772F*; oval 0 -.5 13 7.3 main*; scatter pore/main-30,herb 0 -.5 10 5 14 .9"
bruschetta: "put bread-slice; scatter cube/#DD3A24 0 -2 8 4 10 .6 2; put leaf/#357F2E 0 -5 .6"
patty: |
  oval 0 3 14.5 9.5 main-22*; oval 0 0 14.5 9.5 main*; scatter blot/main-50,pore/main+50,strip/main+12 0 0 11 6.5 26 .6
  scatter bits,herb 0 0 9 5 5 .4
cookie: |
  oval 0 1.7 14 10.5 main-22*; oval 0 0 14 10.5 main*; line main-28 .45 M-8 -3l4 1l2 -3M2 4l3 -2l4 1M-6 5l3 -1M3 -6l3 2
  scatter pore/main-30 0 0 12 8.5 20 .55; scatter bits 0 0 10.5 7.5 6 .6
finger: |
  box -14 -4 28 12 1.5 main-15*; box -14 -6 28 11 1.5 main*
  repeat 2 translate(0 4) | repeat 5 translate(4.7 0) | disc -9.4 -2.5 .65 main-35
biscotto: |
  shape main-28* M-17 5C-14 -8 14 -8 17 5V7H-17Z; shape main* M-15.5 4.500C-12 -6 12 -6 15.5 4.500Z
  scatter sliver/#F8E8C4 0 1 10 2.5 5 .8
gingerbread-man: |
  line main 6.5 M-10 -2H10M0 -3V4L-6 12M0 4L6 12; disc 0 -9.5 6 main
  line #FFFFFF .9 M-2.5 -8Q0 -5.5 2.5 -8M-9 -4.500v5M9 -4.500v5M-2 -11v.1M2 -11v.1
  repeat 2 translate(0 3.5) | disc 0 -.5 1.1 #DD2A35
macaron: "oval 0 4 11 5.5 main*; oval 0 1.5 10.5 5 #FFF8E8; oval 0 -.5 11.3 5 main-10; oval 0 -2 10.8 5.5 main*"
case: |
  shape main* M-11 -1H11L8 13Q0 15.5 -8 13Z
  line main-22 .5 M-7.5 0L-5.5 13M-3.7 0L-2.7 14M0 0V14M3.7 0L2.7 14M7.5 0L5.5 13
muffin: |
  put case/#F2E4C6; shape main* M-13.5 -1C-16 -18 16 -18 13.5 -1Q0 5 -13.5 -1Z; scatter pore/main-35 0 -6 10 6 18 .7
  scatter bits 0 -6 9 5 6 .55
cupcake: "put case/#E88AA0; oval 0 -1.5 12 4.5 main*; put dollop/side 0 -7 1.8; put bits 0 -17 .7"
square: |
  shape side* M-13 -2L2 4V14L-13 8Z; shape side-18* M2 4L14 -3V7L2 14Z; shape main* M-13 -2L0 -8.500L14 -3L2 4Z
  scatter pore/side-45 0 6 11 3 14 .7; line main+30 .45 M-7 -2l4 -1l2 2l4 -2l4 0M-2 -6l3 1.5
  scatter bits 0 -2.5 7 3 3 .55
small-parcel: "put parcel 0 0 .55"
