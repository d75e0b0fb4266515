#include "game/scramble/repair/aim.h"

#include "game/scramble/flight/firing_places.h"
#include "game/scramble/rules/kinds.h"

namespace sortie::repair {

using flight::FiringPlaces;

int chancesToHit(const scramble::Course& course, const flight::Places& places, const Box& target) {
    const FiringPlaces firing(course, target);
    int chances = 0;
    for (int x = FiringPlaces::firstX(course.rules, target); x <= FiringPlaces::lastX(target); x += flight::grain)
        chances += int{(places.at(x) & firing.at(x, 0)).any()};
    return chances;
}

bool canAimAt(const scramble::Course& course, const flight::Flights& flights, Cell base) {
    const Box box = scramble::objectBox(Glyph::Base, base);
    const flight::Places reached =
        flight::placesReached(course, {&flights, 1}, FiringPlaces::firstX(course.rules, box), FiringPlaces::lastX(box));
    return chancesToHit(course, reached, box) > 0;
}

} // namespace sortie::repair
