#pragma once

#include "game/core/phrase.h"

#include <QString>

#include <functional>

class QObject;

namespace sortie {

/// The phrase in the current language.
QString toText(const Phrase& phrase);

/// Calls `setTexts` now, and after every change of language for as long as `owner` lives.
void keepTranslated(QObject* owner, std::function<void()> setTexts);

} // namespace sortie
