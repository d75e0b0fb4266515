#pragma once

#include <QKeyCombination>
#include <QList>

class QKeyEvent;

namespace sortie {

/// What a key stands for as a command, likeliest first; never empty. A Latin letter is itself wherever the layout
/// puts it. A letter of another script, and the row of digits, are what a US keyboard has in that place. A sign is
/// itself, or failing that the US sign in its place.
QList<QKeyCombination> meaningsOf(const QKeyEvent& event);

} // namespace sortie
