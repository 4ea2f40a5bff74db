# What dishes are served in. pen.py explains the steps.
plate: |
  oval 50 60.5 49 31 #C9C6BF; oval 50 58 49 31 #FFFFFF; ring 50 58 46.5 29 glaze@70 .7; oval 50 58.5 40 24 #F1EEE8
bowl: |
  box 33 84 34 8 3 glaze-25; shape glaze* M3 44C4 72 24 89 50 89S96 72 97 44Z
  oval 50 44 47 27 #FFFDF8; oval 50 44.5 44 24.5 #E6E0D4
board: |
  shape #5E3A1E M2 76H98V81Q98 83 95 83H5Q2 83 2 81Z
  shape #80522C M14 40H86Q89 40 90 43L98 75Q98 78 95 78H5Q2 78 2 75L10 43Q11 40 14 40Z
dish: |
  box 0 46 100 9 4 glaze-15; shape glaze* M4 70H96L92 86Q91 89 87 89H13Q9 89 8 86Z
  shape #FFF9EE M18 22H82Q86 22 87 26L96 68Q97 74 91 74H9Q3 74 4 68L13 26Q14 22 18 22Z
pan: "line #26282C 7 M80 42L96 28; oval 46 63 43 27 #1D1F22; oval 46 56 45 30 #3A3D42; oval 46 56.5 42 27.5 #222428"
glass: |
  shape #DCECF2@85 M26 16H74L68 93Q50 99 32 93Z; ring 50 16 24 4 #B4CDD8 1
  line #B4CDD8 .9 M26 16L32 93Q50 99 68 93L74 16
jar: "box 19 24 62 72 13 #D3E6EE; box 26 16 48 14 3 #D3E6EE"
jar-lid: |
  box 24 8 52 13 3 #C9A03C*; repeat 12 translate(4 0) | line #8F6E1E@60 .6 M28 11v8; line #FFFFFF@50 3 M27 40V82
mug: |
  oval 48 80 45 14 #C9C6BF; oval 48 78 45 14 #FFFFFF; ring 81 54 11 12 glaze 5.5
  shape glaze* M14 36C14 68 26 82 47 82S80 68 80 36Z; oval 47 36 33 14 #FFFDF8
ramekin: |
  shape #F6F1E6* M12 48V76C12 96 88 96 88 76V48Z; repeat 11 translate(6.4 0) | line #CFC6B4 .9 M18 60V82
  oval 50 48 38 20 #FFFDF8
steam: "repeat 3 translate(13 0) | line #FFFFFF@70 1.8 M37 22c-4 -5 4 -9 0 -15"
spoon: "line #8F9AA3 3.6 M77 42L95 16; line #D5DCE1 2.2 M77 41.700L95 15.7"
chopsticks: "line #8A4A26 1.7 M58 38L97 12M62 41L99 19"
dip-pot: "shape #F6F1E6* M-13 0C-13 15 13 15 13 0Z; oval 0 0 13 7.5 #FFFFFF; oval 0 .5 11 5.8 main*"
empty-plate: "put plate"
empty-bowl: "box 34 84 32 8 3 #2E5F7D; shape #3D7EA6 M3 46C4 74 24 88 50 88S96 74 97 46Z; oval 50 46 47 17 #FFFDF8; oval 50 46.5 43 14 #E9E2D4"
empty-glass: "put glass; line #FFFFFF 3 M35 28L39 82"
