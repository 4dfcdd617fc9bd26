"""Short lists on one subject each, for a puzzle in a hurry."""

from wordsearch.model import check_choice

_LISTS = {
    "animals": "badger, beaver, camel, cheetah, donkey, elephant, giraffe, gorilla, hedgehog, kangaroo, koala, lion, "
    "llama, monkey, otter, panda, rabbit, squirrel, tiger, zebra",
    "body": "ankle, blood, brain, chin, elbow, eyebrow, finger, heart, knee, lungs, mouth, muscle, neck, shoulder, "
    "skeleton, spine, stomach, thumb, tongue, wrist",
    "countries": "Brazil, Canada, Chile, China, Egypt, Finland, France, Ghana, Greece, India, Italy, Japan, Kenya, "
    "Mexico, New Zealand, Norway, Peru, Poland, Spain, Vietnam",
    "food": "apple, banana, bread, butter, carrot, cheese, cherry, garlic, honey, ice cream, lemon, mango, noodles, "
    "onion, pancake, pasta, potato, rice, soup, tomato",
    "music": "banjo, cello, choir, chord, clarinet, concert, drum, flute, guitar, harmony, harp, melody, oboe, opera, "
    "piano, rhythm, song, tempo, trumpet, violin",
    "ocean": "anchor, coral, crab, current, dolphin, island, jellyfish, lagoon, lobster, octopus, oyster, reef, "
    "seaweed, shark, shell, squid, starfish, tide, wave, whale",
    "school": "atlas, backpack, book, chalk, crayon, desk, friend, glue, history, homework, lesson, library, lunch, "
    "paper, pencil, playground, ruler, science, scissors, teacher",
    "space": "asteroid, astronaut, black hole, comet, crater, Earth, eclipse, galaxy, gravity, Jupiter, Mars, meteor, "
    "moon, nebula, orbit, planet, rocket, Saturn, telescope, Venus",
    "sports": "archery, badminton, baseball, bowling, cricket, cycling, diving, fencing, football, golf, hockey, "
    "judo, karate, rowing, rugby, sailing, skating, skiing, swimming, tennis",
    "weather": "blizzard, breeze, cloud, drizzle, drought, flood, forecast, frost, gale, hail, hurricane, lightning, "
    "mist, rainbow, sleet, snow, storm, sunshine, thunder, tornado",
}
THEMES = tuple(_LISTS)


def theme(name: str) -> tuple[str, ...]:
    check_choice("theme", name.lower(), THEMES)
    return tuple(_LISTS[name.lower()].split(", "))
