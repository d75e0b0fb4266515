#include "game/files/campaign_texts.h"

#include <algorithm>

namespace sortie {

Phrase shownText(const std::string& text) {
    static const std::vector<Phrase> texts{
        phrase("Campaign", "Campaign"),

        phrase("Campaign", "First Light"),
        phrase("Campaign", "Fly over the hills into the dawn, and learn one control at a time."),
        phrase("Campaign", "Steer and shoot"),
        phrase("Campaign", "Bomb the tanks for fuel"),
        phrase("Campaign", "Right to rush, left to hover"),
        phrase("Campaign", "Take the shield"),
        phrase("Campaign", "Destroy the base"),

        phrase("Campaign", "Gun Canyon"),
        phrase("Campaign", "Turrets aim where you are going. Keep rock between you and them."),
        phrase("Campaign", "Lookouts"),
        phrase("Campaign", "High road, low road"),
        phrase("Campaign", "The narrows"),
        phrase("Campaign", "Valley of kings"),
        phrase("Campaign", "Broadside"),

        phrase("Campaign", "Starlings"),
        phrase("Campaign", "Squadrons fill the sky. Down all five, and keep the chain alive."),
        phrase("Campaign", "Five in a row"),
        phrase("Campaign", "Keep the chain"),
        phrase("Campaign", "Sky islands"),
        phrase("Campaign", "Murmuration"),
        phrase("Campaign", "The gunship"),

        phrase("Campaign", "Chandeliers"),
        phrase("Campaign", "Mines hang in the caves. Shoot one, and the whole string goes up."),
        phrase("Campaign", "Icicles"),
        phrase("Campaign", "The fuse"),
        phrase("Campaign", "Cave-in"),
        phrase("Campaign", "Powder keg"),
        phrase("Campaign", "The ballroom"),

        phrase("Campaign", "Curfew"),
        phrase("Campaign", "Every gate in the city keeps one beat. Hover, count, and go."),
        phrase("Campaign", "Red light"),
        phrase("Campaign", "Green wave"),
        phrase("Campaign", "Pigeon Tower"),
        phrase("Campaign", "Shift change"),
        phrase("Campaign", "The press"),

        phrase("Campaign", "Ember Rain"),
        phrase("Campaign", "Fireballs cannot be shot. Find the gap, or shelter behind rock."),
        phrase("Campaign", "Sparks"),
        phrase("Campaign", "In the lee"),
        phrase("Campaign", "The caldera"),
        phrase("Campaign", "Firewall"),
        phrase("Campaign", "The fire ship"),

        phrase("Campaign", "The Warren"),
        phrase("Campaign", "Chasers follow you underground, where there is little room to turn."),
        phrase("Campaign", "The scent"),
        phrase("Campaign", "Burrows"),
        phrase("Campaign", "The pack"),
        phrase("Campaign", "Switchbacks"),
        phrase("Campaign", "The kennels"),

        phrase("Campaign", "Last Sortie"),
        phrase("Campaign", "Everything they have stands between you and the carrier."),
        phrase("Campaign", "Blackout"),
        phrase("Campaign", "The foundry"),
        phrase("Campaign", "Moat of fire"),
        phrase("Campaign", "The walls"),
        phrase("Campaign", "The carrier"),
    };
    const auto found = std::ranges::find_if(texts, [&](const Phrase& each) { return text == each.source; });
    return found == texts.end() ? verbatim(text) : *found;
}

} // namespace sortie
