#include "game/scramble/scenery/fight_messages.h"

#include "game/scramble/scenery/livery.h"
#include "game/scramble/scenery/screen.h"

namespace sortie::scramble {
namespace {

BoxF gaugeOf(const Scramble& game) {
    return {game.course().rules.fieldWidth / 2.0 - 200, topPanelHeight + 10, 400, 8};
}

} // namespace

void drawGaugeBacking(Picture& picture, const Scramble& game) {
    if (game.phase() != Phase::Flying || game.world().fight.act <= Act::Alarm)
        return;
    const BoxF gauge = gaugeOf(game);
    picture.add(Origin{});
    picture.add(Fill{{gauge.x - 104, topPanelHeight, gauge.width + 412, 27}, withOpacity(panelColour, 0.85)});
}

void drawFightMessages(Picture& picture, const Scramble& game) {
    const Fight& fight = game.world().fight;
    const double width = game.course().rules.fieldWidth;
    if (fight.act == Act::Alarm) {
        // Along the top, where it hides the least.
        const double opacity = std::min({fight.actTicks / 12.0, (alarmTicks - fight.actTicks) / 20.0, 1.0});
        const double glow = isBright(picture, fight.actTicks, 19) ? 1 : 0.6;
        picture.add(Fill{{0, topPanelHeight + 14, width, 66}, withOpacity(0x50060e, 0.55 * opacity)});
        for (const double y : {topPanelHeight + 14.0, topPanelHeight + 76.0})
            for (int x = -(2 * fight.actTicks % 48); x < width; x += 48)
                picture.add(Fill{{1.0 * x, y, 28, 4}, withOpacity(alarmColour, opacity)});
        picture.add(lettered({phrase("Scramble", "WARNING"),
                              {width / 2, topPanelHeight + 38},
                              28,
                              withOpacity(alarmColour, glow * opacity)}));
        picture.add(
            Label{liveryOf(fight.home).warning, {width / 2, topPanelHeight + 64}, 14, withOpacity(0xffffff, opacity)});
        return;
    }
    const BoxF gauge = gaugeOf(game);
    const double arrived = fight.act == Act::Pods ? std::min(fight.actTicks / 60.0, 1.0) : 1;
    picture.add(lettered({liveryOf(fight.home).name, {gauge.x - 10, gauge.centre().y}, 12, 0xffffffff, Align::Right}));
    picture.add(Fill{{gauge.x - 2, gauge.y - 2, gauge.width + 4, gauge.height + 4}, 0xff46507a});
    picture.add(Fill{
        {gauge.x, gauge.y, gauge.width * healthOf(game.actors()) * arrived, gauge.height}, 0xffff8a70, alarmColour});
    for (const int third : {1, 2})
        picture.add(Fill{{gauge.x + gauge.width * third / 3 - 1, gauge.y, 2, gauge.height}, panelColour});
    picture.add(Label{fight.act == Act::Pods    ? phrase("Scramble", "Shoot the gun pods")
                      : fight.act == Act::Vents ? phrase("Scramble", "Fly over the deck and bomb the vents")
                                                : phrase("Scramble", "Shoot the core"),
                      {gauge.right() + 10, gauge.centre().y},
                      13,
                      helpColour,
                      Align::Left,
                      290});
}

} // namespace sortie::scramble
