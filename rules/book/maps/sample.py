"""The book's own map, for trying the tools."""

START, GOAL = "Fort Mercy", "Perdition"

FRONTIER = """\
# The Anvil: a stretch of the Western frontier
0101 light-green grass
0102 light-green grass
0103 light-green grass
0104 dust bushes
0105 dust hill
0106 dust hill
0107 rock mountains
0108 rock mountains
0109 rock mountains
0201 light-green grass
0202 dust bushes
0203 light-green grass
0204 light-green grass town "Fort Mercy"
0205 dust bushes
0206 dust hill
0207 dust hill
0208 rock mountains
0209 dust hill
0301 dust bushes
0302 dust bushes
0303 sand desert
0304 sand desert
0305 sand desert
0306 dust bushes
0307 dust bushes
0308 dust hill
0309 dust hill
0401 dust bushes
0402 sand desert
0403 sand desert
0404 sand desert
0405 sand desert
0406 sand desert
0407 heavy-cactus
0408 dust bushes thorp "Last Well"
0409 dust bushes
0501 badlands
0502 sand desert
0503 sand desert
0504 sand desert
0505 sand desert
0506 sand desert
0507 sand desert
0508 heavy-cactus
0509 dust bushes
0601 rock mountains
0602 badlands
0603 sand desert
0604 sand desert
0605 sand desert "The Anvil"
0606 sand desert
0607 sand desert
0608 petrified-forest
0609 dust bushes
0701 rock mountains
0702 rock mountains "Widow's Pass"
0703 badlands
0704 sand desert
0705 sand desert
0706 sand desert
0707 petrified-forest
0708 petrified-forest "Stone Orchard"
0709 badlands
0801 rock mountains
0802 dust hill
0803 badlands
0804 sand desert
0805 sand desert
0806 heavy-cactus
0807 petrified-forest
0808 badlands
0809 badlands
0901 dust hill
0902 dust hill
0903 dust bushes
0904 dust bushes
0905 heavy-cactus
0906 heavy-cactus
0907 dust bushes
0908 dust bushes
0909 dust hill
1001 green firs
1002 green firs thorp "Tin Cup"
1003 dust hill
1004 light-green grass
1005 dust bushes
1006 light-green grass
1007 light-green grass
1008 light-green grass
1009 grey marsh
1101 green firs
1102 dust hill
1103 dust hill
1104 dust bushes
1105 light-green grass town "Perdition"
1106 light-green grass
1107 light-green grass
1108 grey marsh
1109 water "Bitter Lake"
1201 rock mountains
1202 rock mountains
1203 dust hill
1204 dust hill
1205 light-green grass
1206 light-green grass
1207 grey marsh
1208 water
1209 water
0204-0206-0408-0609-0907-1105 trail "Old Mission Trail"
1105-1002 trail
0901-1003-1204-1107-1109 river "Rio Seco"
badlands attributes fill="#c9825a"
heavy-cactus attributes fill="#8fae6b"
petrified-forest attributes fill="#b3a1ad"
include gnomeyland.txt
"""
