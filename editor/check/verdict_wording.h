#pragma once

#include "game/scramble/flight/flight_check.h"

#include <QIcon>
#include <QString>

/// The words and symbols for verdicts. Each has a shape of its own, and so has the lack of one.
namespace sortie::verdicts {

QIcon iconOf(std::optional<flight::Verdict> verdict);
QString nameOf(flight::Verdict verdict);
/// A word or two, for where `flight::describe` is too long.
QString nameOf(flight::Reason reason);
QString nameOf(flight::Loss loss);

/// What stops a stage, or where its best attempts ended.
struct Trouble {
    Cell place;
    QString name;
};
std::optional<Trouble> troubleOf(const flight::StageReport& stage);

} // namespace sortie::verdicts
