#include "editor/check/verdict_wording.h"

#include "editor/view/editor_icon.h"

#include <QCoreApplication>

namespace sortie::verdicts {

QIcon iconOf(std::optional<flight::Verdict> verdict) {
    const char* name = !verdict                                 ? "unchecked"
                       : verdict == flight::Verdict::Clearable  ? "clearable"
                       : verdict == flight::Verdict::Impossible ? "error"
                                                                : "undecided";
    return colouredIcon(name);
}

QString nameOf(flight::Verdict verdict) {
    switch (verdict) {
    case flight::Verdict::Clearable:
        return QCoreApplication::translate("Verdicts", "Clearable");
    case flight::Verdict::Impossible:
        return QCoreApplication::translate("Verdicts", "Impossible");
    case flight::Verdict::Undecided:
        break;
    }
    return QCoreApplication::translate("Verdicts", "Undecided");
}

QString nameOf(flight::Reason reason) {
    switch (reason) {
    case flight::Reason::Start:
        return QCoreApplication::translate("Verdicts", "Starts in rock");
    case flight::Reason::Terrain:
        return QCoreApplication::translate("Verdicts", "No way past");
    case flight::Reason::Fuel:
        return QCoreApplication::translate("Verdicts", "Out of fuel");
    case flight::Reason::Base:
        break;
    }
    return QCoreApplication::translate("Verdicts", "Base shielded");
}

QString nameOf(flight::Loss loss) {
    switch (loss) {
    case flight::Loss::Terrain:
        return QCoreApplication::translate("Verdicts", "Hit terrain");
    case flight::Loss::Enemy:
        return QCoreApplication::translate("Verdicts", "Hit an enemy");
    case flight::Loss::Fuel:
        return nameOf(flight::Reason::Fuel);
    case flight::Loss::MissedBase:
        break;
    }
    return QCoreApplication::translate("Verdicts", "Missed base");
}

std::optional<Trouble> troubleOf(const flight::StageReport& stage) {
    if (stage.obstacle)
        return Trouble{stage.obstacle->place, nameOf(stage.obstacle->reason)};
    if (!stage.setbacks.empty())
        return Trouble{stage.setbacks.front().place, nameOf(stage.setbacks.front().loss)};
    return std::nullopt;
}

} // namespace sortie::verdicts
