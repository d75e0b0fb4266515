#pragma once

#include "app/settings/preferences.h"

#include <QDialog>

class QFormLayout;

namespace sortie {

/// Every change takes effect, and is remembered, at once.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(PreferenceStore& preferences, QWidget* parent = nullptr);

signals:
    void testSoundRequested();

private:
    using Text = std::function<QString()>;

    void addRow(const Text& caption, QWidget* control, QWidget* beside = nullptr);
    void addPercent(const char* name, const Text& caption, int HostOptions::* option, int least);
    void addSwitch(const char* name, const Text& caption, bool HostOptions::* option);
    void addChoice(const char* name, const Text& caption, QString Preferences::* option, const QStringList& values,
                   const std::function<QStringList()>& texts);

    PreferenceStore& m_preferences;
    QFormLayout* m_form;
};

} // namespace sortie
