# Furniture, fittings, clothing and appliances. Their fills are flat, so that they can be recoloured exactly.
frying-pan: "line #31373D 7 M70 52L96 42; oval 38 62 36 18 #31373D; oval 38 56 37 17 #4A5560; oval 38 58 30 12 #66757F"
pot: "box 2 42 96 7 3.5 #31373D; box 13 32 74 52 10 #AEB8C0; oval 50 33 38 10 #CCD6DD; oval 50 33.5 33 7 #66757F"
table: |
  repeat 2 translate(46 0) | box 24 44 6 34 0 #7E4E2A; repeat 2 translate(74 0) | box 9 44 8 44 1 #9A6238
  box 9 42 82 10 0 #9A6238; shape #C1854F M16 24H84L98 39V44H2V39Z
desk: |
  box 7 34 6 50 0 #9A6238; box 60 34 33 50 0 #9A6238; repeat 3 translate(0 15) | box 63 39 27 12 1 #C1854F
  repeat 3 translate(0 15) | box 72 44 9 2.4 1 #31373D; box 2 27 96 9 2 #C1854F
stool: |
  line #7E4E2A 5 M50 26V84; line #9A6238 6 M35 26L25 93M65 26L75 93; line #9A6238 4 M30 66H70; oval 50 24 27 10 #9A6238
  oval 50 19 27 10 #C1854F
bench: |
  line #31373D 4 M16 26V62L12 84M84 26V62L88 84; repeat 3 translate(0 10) | box 6 24 88 7.5 2 #B9773F
  box 2 58 96 9 2 #B9773F
shelves: "box 16 4 68 92 2 #9A6238; repeat 3 translate(0 29) | put shelf-row"
shelf-row: |
  box 21 9 58 24 0 #5E3A1E; box 23 13 7 20 1 #DD2E44; box 31 16 8 17 1 #55ACEE; box 40 12 6 21 1 #F5B82E
  box 47 15 8 18 1 #3BA544; move rotate(-15 62 33) | box 62 13 7 20 1 #E1E8ED
drawers: |
  repeat 2 translate(60 0) | box 16 82 8 10 1 #7E4E2A; box 12 16 76 70 2 #9A6238; box 8 12 84 6 2 #C1854F
  repeat 3 translate(0 21) | box 17 22 66 18 2 #C1854F
  repeat 3 translate(0 21) | repeat 2 translate(32 0) | disc 34 31 2.6 #4A2E16
cabinet: |
  box 17 6 66 88 2 #9A6238; repeat 2 translate(30 0) | box 21 11 28 77 1 #C1854F
  repeat 2 translate(30 0) | line #9A6238 1.2 M26 17H44V82H26Z; line #31373D 2.2 M46.5 44V56M53.5 44V56
office-chair: |
  line #66757F 4 M50 40V84M24 88L50 81L76 88M50 81V91; repeat 3 translate(26 0) | disc 24 92 4 #23272B
  box 30 4 40 44 11 #3A4450; line #23272B 4 M24 58V42H30M76 58V42H70; box 22 54 56 13 6 #3A4450
lamp: "box 47.5 44 5 44 0 #66757F; oval 50 70 12 16 #3D7EA6; box 33 85 34 7 3 #31373D; shape #F8D777 M34 8H66L80 48H20Z"
vase: |
  shape #3D7EA6 M36 8H64Q56 22 60 32C86 52 74 82 63 94H37C26 82 14 52 40 32Q44 22 36 8Z; oval 50 8 14 3.5 #2A5A78
  line #FFFFFF 2 M27 56Q50 66 73 56M28 66Q50 76 72 66
pillow: |
  shape #A9CBEA M6 22Q50 32 94 22Q86 50 94 78Q50 68 6 78Q14 50 6 22Z
  line #7FA8CE 1.5 M14 29L24 37M86 29L76 37M14 71L24 63M86 71L76 63
towel: "repeat 3 translate(0 -15) | put towel-fold"
towel-fold: "box 10 60 80 17 8 #55ACEE; line #3585C4 1.5 M18 69H88; line #FFFFFF 2.5 M68 62V75M74 62V75"
water-bottle: |
  box 42 3 16 9 2 #2B6FDB; shape #A9D8F2 M43 12H57Q69 22 69 34V90Q69 97 62 97H38Q31 97 31 90V34Q31 22 43 12Z
  box 31 46 38 22 0 #2B6FDB; line #FFFFFF 1.5 M35 76H65M35 84H65M35 38H65
spray-bottle: |
  shape #55ACEE M44 32H58Q58 48 70 60V90Q70 96 64 96H38Q32 96 32 90V60Q44 48 44 32Z; box 42 22 18 11 1 #E1E8ED
  shape #E1E8ED M26 8H62Q72 12 70 24H44L26 17Z; box 20 8 7 9 1 #DD2E44; line #DD2E44 4 M39 21Q38 32 31 37
  box 38 64 26 22 2 #FFFFFF
watering-can: |
  ring 76 54 16 19 #2E8540 5; line #3BA544 7 M36 72L12 38; move rotate(-35 10 34) | oval 10 34 9 4.5 #F5B82E
  box 30 34 48 52 6 #3BA544; oval 54 35 23 5 #246B33
whisk: "move rotate(35 50 50) | put whisk-upright"
whisk-upright: "line #8899A6 1.6 M50 62C10 -14 90 -14 50 62C28 -14 72 -14 50 62V5; box 45.5 60 9 38 4 #31373D"
rolling-pin: "line #9A6238 7 M7 72L93 28; move rotate(-27 50 50) | box 18 39 64 22 4 #DDB27A"
faucet: |
  line #9BA8B2 10 M32 84V36C32 6 76 6 76 36V42; line #E1E8ED 2.5 M30 60V36C30 14 58 9 69 22; box 22 64 20 24 3 #9BA8B2
  box 14 86 36 7 3 #66757F; line #66757F 5 M24 72L8 60; shape #55ACEE M76 52Q86 68 76 70Q66 68 76 52Z
sink: |
  line #8899A6 5 M50 44V22C50 8 68 8 68 22V26; repeat 2 translate(24 0) | box 34 34 8 10 2 #8899A6
  shape #C3CDD4 M14 42H86L98 76V82H2V76Z; shape #8E9CA7 M20 48H80L88 73H12Z; shape #AEB8C0 M24 57H76L80 73H20Z
  oval 50 66 6 2.6 #31373D
outlet: |
  box 22 6 56 88 6 #C3CDD4; box 24 8 52 84 5 #FAFAF5; repeat 2 translate(0 38) | put outlet-face; disc 50 50 2 #8899A6
outlet-face: "box 33 16 34 30 12 #E4E4DC; line #23272B 2.6 M43 24V32M57 24V32; disc 50 39 2.8 #23272B"
light-switch: |
  box 22 6 56 88 6 #C3CDD4; box 24 8 52 84 5 #FAFAF5; box 42 33 16 34 1 #B9BDB8; box 44 30 12 21 2 #EDEDE4
  repeat 2 translate(0 62) | disc 50 19 2.4 #8899A6
door-handle: |
  box 14 4 72 92 1 #B9773F; box 22 24 20 54 5 #C3CDD4; disc 32 40 7 #8899A6; line #E1E8ED 7 M32 40H72
  disc 32 61 3.2 #23272B; box 30.6 61 2.8 9 0 #23272B
hinge: |
  box 16 14 68 72 5 #D2AC4A; repeat 5 translate(0 15.5) | box 43 11.5 14 14.5 2 #A98428
  repeat 2 translate(42 0) | repeat 3 translate(0 23) | disc 29 27 4 #5E4A16
zipper: |
  box 22 2 56 96 3 #2F5C9E; shape #E1E8ED M32 2H68L50 46Z; repeat 8 translate(0 6) | put teeth 50 52
  repeat 7 translate(-2.3 -5.6) | box 42 37 7 3 1 #E3C565; repeat 7 translate(2.3 -5.6) | box 51 37 7 3 1 #E3C565
  shape #AEB8C0 M39 38H61L57 54H43Z; box 44.5 46 11 29 4 #D5DCE1; box 47.5 63 5 8 2 #2F5C9E
teeth: "box -7 0 9 2.6 1 #E3C565; box -2 3 9 2.6 1 #E3C565"
jacket: |
  shape #D2452F M36 12H64L82 20Q90 26 97 76L84 79L75 42V90H25V42L16 79L3 76Q10 26 18 20Z
  shape #9E2E1E M36 6H64L66 16L50 28L34 16Z; line #9E2E1E 1.5 M25 42V28M75 42V28M26 85H74M32 72L38 60M68 72L62 60
  line #31373D 5 M50 27V88; repeat 17 translate(0 3.5) | box 47.8 29 4.4 1.8 0 #E1E8ED; box 47 30 6 13 2 #C3CDD4
sweater: |
  shape #3F8578 M38 12Q50 22 62 12L80 18Q90 24 97 76L85 79L75 42V88H25V42L15 79L3 76Q10 24 20 18Z
  line #2A5E54 4 M38 13Q50 26 62 13M27 86H73M6 75L14 77M94 75L86 77
  line #FFF6E0 2.4 M27 44l6 -6l6 6l6 -6l5 6l5 -6l6 6l6 -6l6 6
button: |
  disc 50 50 40 #2F6FB8; ring 50 50 31 31 #23548C 3; repeat 4 rotate(90 50 50) | disc 41 41 5 #14283F
  line #FFF6E0 3 M41 41L59 59M59 41L41 59
belt: |
  ring 50 46 42 17 #5E3A1E 12; line #87552F 13 M8 50C12 74 88 74 92 50; line #E3C565 3.5 M38 57H58V78H38ZM40 68H52
  repeat 3 translate(7 -1.6) | disc 66 66 1.4 #2E1C0E

washing-machine: |
  box 14 5 72 90 5 #AEB8C0; box 15.5 6.5 69 87 4 #F7F9FA; line #AEB8C0 1.2 M16 25H84; box 20 12 18 8 1 #D5DCE1
  disc 50 16 5.5 #8899A6; box 61 12 18 8 1 #23272B; disc 50 58 27 #AEB8C0; disc 50 58 22 #31373D
  disc 50 58 18.5 #7CC4F2; shape #2F8AD2 M31.5 58Q41 51 50 58T68.5 58A18.5 18.5 0 0 1 31.5 58Z
  line #FFFFFF@80 2 M38 51Q41 44 48 43; scatter dot/#FFFFFF 50 65 11 6 6 1.5
dryer: |
  put washing-machine; disc 50 58 19 #4A5560; scatter dot/#8899A6 50 58 16 16 40 .7; oval 44 68 9 6 #DD5A5A
  oval 57 67 8 7 #F5C84E; line #FFFFFF@60 2 M38 51Q41 44 48 43
dishwasher: |
  box 14 4 72 66 3 #F7F9FA*; box 19 9 62 59 1 #8899A6; box 24 12 52 50 1 #AEB8C0; put glass-rack
  shape #F7F9FA* M14 70H86L90 88H10Z; box 14 88 72 8 1 #66757F; box 10 86 80 5 2 #D5DCE1; put plate-rack 0 8
  scatter bubble 50 24 44 20 9 1
closed-dishwasher: |
  box 14 5 72 90 4 #AEB8C0; box 15.5 6.5 69 84 3 #F7F9FA; line #AEB8C0 1.2 M16 23H84; disc 75 15 4.5 #8899A6
  box 21 11 18 7 1 #23272B; box 44 13 22 4 2 #8899A6; box 21 28 58 56 3 #7CC4F2; put glass-rack 0 16
  put plate-rack 7.5 16 .85; scatter bubble 50 52 25 20 9 .8
glass-rack: |
  repeat 4 translate(13 0) | shape #DDF2FD* M27 16H34L36 32H25Z; line #56636E 1.1 M22 27H78V34H22Z
  repeat 7 translate(7 0) | line #56636E .8 M29 27v7
plate-rack: |
  repeat 4 translate(12 0) | put racked-plate 32 56; line #31373D 1.2 M17 62H83L80 73H20ZM19 67.5H81
  repeat 8 translate(7.5 0) | line #31373D .9 M24 62v11
racked-plate: "disc 0 0 14 #FFFFFF*; ring 0 0 12 12 #2F8AD2 1.2; ring 0 0 8 8 #CCD6DD .8"
bubble: "disc 0 0 3 #DDF2FD@70; ring 0 0 3 3 #2F8AD2 .5"
fridge: |
  box 24 2 52 95 5 #8899A6; box 25.5 3.5 49 30 4 #DDE5EA; box 25.5 35.5 49 58 4 #DDE5EA
  line #56636E 3 M32 15V28M32 42V66; box 54 45 13 15 1 #F8D777; disc 60 45 2 #DD2E44
ice-maker: |
  box 18 8 64 86 9 #AEB8C0; box 24 14 52 11 3 #23272B; repeat 3 translate(8 0) | disc 52 19.5 2 #55ACEE
  line #9ED8F7 1.2 M34 16v7M31 17.500l6 4M37 17.500l-6 4; box 24 30 52 46 4 #2F5775
  scatter ice-cube 50 60 19 11 16 1 8; box 26 82 48 5 2 #66757F; put ice-cube 86 89 1.2 15; put ice-cube 12 89 1.2 -10
ice-cube: "box -5 -5 10 10 2 #8FCBEE; box -4.3 -4.3 8.6 8.6 1.6 #DDF2FD; line #FFFFFF 1 M-2.5 2V-2.500H2"
stove: |
  box 16 6 68 13 2 #AEB8C0; box 42 9 16 6 1 #23272B; shape #31373D M16 18H84L90 32H10Z
  repeat 2 translate(34 0) | repeat 2 translate(0 6.5) | ring 33 22 9 2 #AEB8C0 1.3; box 10 32 80 62 2 #D5DCE1
  repeat 5 translate(15 0) | disc 20 39 3.4 #31373D; box 15 47 70 41 2 #AEB8C0; line #56636E 3 M21 52H79
  box 22 58 56 25 3 #23272B; box 25 61 50 19 2 #B9601E; line #23272B 1 M25 72H75
microwave: |
  repeat 2 translate(68 0) | box 12 76 8 5 1 #23272B; box 3 22 94 56 5 #C3CDD4; box 8 27 62 46 3 #23272B
  box 14 33 46 34 2 #56636E; oval 37 62 17 3 #AEB8C0; shape #FFFFFF M27 52H47Q45 62 37 62T27 52Z
  line #E1E8ED 2.5 M65.5 35V65; box 75 29 17 8 1 #1E4A38
  repeat 4 translate(0 6) | repeat 3 translate(6 0) | box 75 41 4.6 4 1 #56636E; box 75 66 17 6 1 #8899A6
toaster: |
  repeat 2 translate(14 -4) | put toast-slice/#F0C878 42 31 1.05; box 10 36 78 48 15 #C3CDD4; box 8 78 82 8 3 #31373D
  line #FFFFFF 3 M19 70V52Q19 45 27 45; box 68 46 3 22 1 #31373D; box 62 50 15 5 2 #23272B; disc 48 66 6 #31373D
kettle: |
  line #31373D 7 M66 26C98 20 96 68 74 72; shape #C3CDD4 M12 22L30 24H66L76 84H20L26 42Z; oval 47 23 19 5 #31373D
  box 42 13 10 8 3 #31373D; box 16 83 64 9 4 #31373D; box 54 40 7 32 3 #55ACEE; line #FFFFFF 3 M35 38L30 74
blender: |
  line #8899A6 5 M68 20H82V44L64 50; shape #CFE6F0 M26 12H72L64 62H34Z; shape #EE6A88 M30.5 30H67.500L62.5 60H35.500Z
  box 24 7 50 7 2 #31373D; box 42 2 14 6 2 #31373D; shape #4A5560 M32 62H66L74 95H24Z; disc 49 80 7 #D5DCE1
  line #31373D 2 M49 80V75; repeat 4 translate(0 8) | line #FFFFFF 1.2 M38 22h7
coffee-maker: |
  box 60 10 24 80 4 #31373D; box 18 6 66 24 6 #31373D; box 16 84 70 10 3 #31373D; shape #66757F M24 30H58L52 42H30Z
  line #23272B 4 M26 54H12V72H22; shape #CFE6F0 M29 48H53C66 70 60 83 52 83H30C22 83 16 70 29 48Z
  shape #5B3218 M24 63H58Q61 81 51 81H31Q21 81 24 63Z; box 27 45 28 6 2 #23272B; box 28 13 20 8 1 #7CC4F2
  disc 72 18 3 #DD2E44; box 68 38 7 36 3 #7FA8CE
espresso-machine: |
  box 14 10 72 80 4 #8899A6; box 12 8 76 28 4 #CCD6DD; disc 50 22 8 #31373D; disc 50 22 6.5 #FFFFFF
  line #DD2E44 1.2 M50 22L54 18; repeat 2 translate(46 0) | disc 27 22 4.5 #31373D; box 38 36 24 12 3 #E1E8ED
  line #23272B 6 M38 44L8 48; line #5B3218 2 M50 49V66; line #E1E8ED 2.5 M76 36V52L84 68; ring 61 71 5 5 #FFFFFF 2.4
  shape #FFFFFF M39 64H61Q61 82 50 82T39 64Z; box 10 82 80 11 2 #4A5560
stand-mixer: |
  shape #D2352F M66 30H86Q80 60 88 84V93H14V85H62Q72 64 66 30Z; box 12 12 78 26 13 #D2352F; box 12 27 76 4 0 #D5DCE1
  box 7 19 7 11 2 #AEB8C0; line #8899A6 4 M38 38V56; shape #C3CDD4 M14 52H62Q62 85 38 85T14 52Z
  line #FFFFFF 2.5 M21 58Q22 72 29 77
cooker: |
  box 3 42 94 8 4 #31373D; box 12 32 76 58 12 #C3CDD4; shape #31373D M11 36C14 12 86 12 89 36Z
  box 41 11 18 9 3 #23272B; box 33 52 34 30 4 #31373D; box 39 56 22 9 1 #7CC4F2
  repeat 3 translate(9 0) | disc 41 73 2.8 #E1E8ED
air-fryer: |
  box 18 6 64 88 20 #31373D; box 32 15 36 22 6 #14171A; box 41 19 18 8 1 #7CC4F2
  repeat 4 translate(8 0) | disc 38 32 1.7 #FFFFFF; line #66757F 1.5 M19 46H81; box 43 52 14 32 5 #AEB8C0
vacuum: |
  line #4A5560 5 M66 60C72 0 44 0 36 22; line #AEB8C0 4 M36 22L20 84; box 3 83 34 9 3 #31373D
  shape #D2352F M46 84C42 50 92 44 96 76V84Z; disc 82 82 11 #31373D; disc 82 82 5 #AEB8C0; disc 54 88 4.5 #31373D
  line #FFFFFF@60 2.5 M56 68Q62 60 72 60
robot-vacuum: |
  line #23272B 1.2 M18 72L4 80M18 72L12 86M18 72L2 72; oval 50 59 45 25 #14171A; oval 50 50 45 25 #3A4450
  ring 50 49 33 17 #66757F 1.5; oval 50 43 10 5.5 #AEB8C0; oval 50 58 5 2.6 #55D68A
iron: |
  line #2F6FB8 8 M40 46Q46 26 62 26H84L86 52; shape #55ACEE M6 72Q20 44 50 44H88L93 72Z; shape #AEB8C0 M3 72H94V79H3Z
  oval 62 52 8 4 #FFFFFF; line #31373D 2.4 M88 30Q99 24 96 10
hair-dryer: |
  line #31373D 2.2 M68 86Q70 99 46 95; shape #A83070 M54 42H74L76 86H62Z
  shape #D6459A M20 20L68 10A21 21 0 0 1 68 52L20 42Z; shape #31373D M5 17L22 21V41L5 45Z; disc 69 31 13 #31373D
  ring 69 31 8 8 #8899A6 1.2; box 63 58 5 11 2 #FFFFFF
sewing-machine: |
  box 6 76 88 13 3 #AEB8C0; shape #F4F6F7* M14 24H78Q88 24 88 34V76H62V46H34V56H14Z; line #56636E 2 M24 56V73M19 74H30
  box 88 32 7 22 2 #66757F; disc 75 40 7 #3D7EA6; disc 75 61 5 #3D7EA6; box 60 10 10 14 1 #DD2E44
  line #DD2E44 .9 M60 14L22 22V54; shape #55ACEE M8 76L14 72H50L54 80H8Z
air-conditioner: |
  box 3 22 94 36 7 #AEB8C0; box 4.5 23 91 33 6 #F7F9FA; box 10 45 80 8 2 #4A5560; line #AEB8C0 1 M11 49H89
  box 74 30 13 6 1 #55ACEE; repeat 5 translate(15 0) | line #55ACEE 2.4 M20 64q-4 6 0 10t-1 10
water-heater: |
  line #C4703A 4 M38 14V3H22M62 14V3H78; box 27 12 46 80 10 #CCD6DD; repeat 2 translate(28 0) | box 33 90 6 7 1 #4A5560
  box 39 28 22 18 1 #F8D777; box 41 64 18 16 2 #4A5560; disc 50 72 4.5 #DD2E44; line #C4703A 3 M73 26H81V80
  line #FFFFFF 2.5 M33 24V80
grill: |
  line #8899A6 3.5 M38 64L26 94M62 64L74 92M32 82H68; disc 75 91 6 #23272B; shape #31373D M14 42C14 82 86 82 86 42Z
  oval 50 42 36 11 #B9401A; repeat 8 translate(8 0) | line #D5DCE1 1.2 M22 36V48; ring 50 42 36 11 #66757F 2
  put banger/#A14E24 38 41 .7; put patty/#6E3519 63 40 .65; put steam
lawn-mower: |
  line #31373D 3.5 M62 62L84 16H96; shape #4A5560 M68 48H92L90 72H68Z; box 26 42 30 18 5 #31373D
  box 32 37 18 7 2 #AEB8C0; shape #D2352F M6 76Q6 56 26 56H68L76 76Z; repeat 2 translate(46 0) | disc 20 77 11 #23272B
  repeat 2 translate(46 0) | disc 20 77 4.5 #D5DCE1; repeat 16 translate(6 0) | line #3BA544 2 M4 92l1 -6
chainsaw: |
  box 3 49 58 17 8.5 #31373D; repeat 9 translate(5.5 0) | shape #31373D M8 50l2 -4l3 4M8 65l2 4l3 -4
  box 6 52 55 11 5.5 #C3CDD4; line #31373D 5 M78 44H94V68H78M56 46Q52 22 68 26V42; box 50 40 34 32 7 #F07F1A
  disc 68 57 9 #31373D
