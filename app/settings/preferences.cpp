#include "app/settings/preferences.h"

#include "translations/language.h"

#include <QSettings>

#include <algorithm>

namespace sortie {
namespace {

Preferences loadPreferences() {
    const QSettings settings;
    const auto read = [&](const char* key, int& value, int least, int most) {
        bool isNumber = false;
        const int stored = settings.value(key).toInt(&isNumber);
        value = isNumber ? std::clamp(stored, least, most) : value;
    };
    Preferences preferences;
    preferences.host.keys = KeyBindings::load(settings);
    read("sound/volume", preferences.host.volume, 0, 100);
    read("sound/music", preferences.host.musicVolume, 0, 100);
    read("play/speed", preferences.host.speedPercent, minSpeedPercent, 100);
    read("play/ships", preferences.ships, 1, maxShips);
    preferences.host.muted = settings.value("sound/muted").toBool();
    preferences.host.reducedEffects = settings.value("play/reducedEffects").toBool();
    preferences.host.screenButtons = settings.value("play/screenButtons").toBool();
    preferences.playerName = settings.value("play/name").toString();
    preferences.levelPath = settings.value("play/level").toString();
    preferences.theme = settings.value("look/theme").toString();
    if (const QString language = settings.value("look/language").toString(); languageCodes().contains(language))
        preferences.language = language;
    return preferences;
}

void savePreferences(const Preferences& preferences) {
    QSettings settings;
    // A later version may have taken the file over since this one started.
    if (settings.value("format").toInt() > settingsFormat)
        return;
    settings.setValue("format", settingsFormat);
    preferences.host.keys.save(settings);
    settings.setValue("sound/volume", preferences.host.volume);
    settings.setValue("sound/music", preferences.host.musicVolume);
    settings.setValue("play/speed", preferences.host.speedPercent);
    settings.setValue("play/ships", preferences.ships);
    settings.setValue("sound/muted", preferences.host.muted);
    settings.setValue("play/reducedEffects", preferences.host.reducedEffects);
    settings.setValue("play/screenButtons", preferences.host.screenButtons);
    settings.setValue("play/name", preferences.playerName);
    settings.setValue("play/level", preferences.levelPath);
    settings.setValue("look/theme", preferences.theme);
    settings.setValue("look/language", preferences.language);
}

} // namespace

PreferenceStore::PreferenceStore() : m_inForce(loadPreferences()) {}

void PreferenceStore::change(const Change& alter) {
    // Read afresh, so that what another running copy has changed is kept.
    Preferences stored = loadPreferences();
    alter(stored);
    savePreferences(stored);
    changeForThisRun(alter);
}

void PreferenceStore::changeForThisRun(const Change& alter) {
    alter(m_inForce);
    emit changed();
}

} // namespace sortie
