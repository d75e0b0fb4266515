#include "app/dialogs/settings_dialog.h"

#include "app/dialogs/key_table.h"
#include "editor/view/form_parts.h"
#include "game/desktop/text/translation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace sortie {

SettingsDialog::SettingsDialog(PreferenceStore& preferences, QWidget* parent)
    : QDialog(parent), m_preferences(preferences), m_form(new QFormLayout) {
    auto* general = new QGroupBox(this);
    general->setLayout(m_form);
    addPercent("volume", [] { return tr("Volume"); }, &HostOptions::volume, 0);
    addPercent("musicVolume", [] { return tr("Music"); }, &HostOptions::musicVolume, 0);
    auto* test = new QPushButton;
    test->setObjectName("testSound");
    test->setAutoDefault(false);
    m_form->addRow(QString(), test);
    addSwitch("muted", [] { return tr("Mute"); }, &HostOptions::muted);
    addPercent("speed", [] { return tr("Game speed"); }, &HostOptions::speedPercent, minSpeedPercent);
    auto* ships = new QSpinBox;
    ships->setObjectName("ships");
    ships->setRange(1, maxShips);
    ships->setValue(preferences.get().ships);
    addRow([] { return tr("Ships in Scramble"); }, ships);
    auto* assisted = new QLabel;
    assisted->setWordWrap(true);
    assisted->setMinimumHeight(fontMetrics().height() * 3);
    m_form->addRow(assisted);
    addSwitch("reducedEffects", [] { return tr("Reduced effects"); }, &HostOptions::reducedEffects);
    addSwitch("screenButtons", [] { return tr("On-screen buttons"); }, &HostOptions::screenButtons);
    addChoice(
        "language", [] { return tr("Language"); }, &Preferences::language, {"", "en", "ja"},
        [] { return QStringList{tr("As the system"), "English", "日本語"}; });
    addChoice(
        "theme", [] { return tr("Theme"); }, &Preferences::theme, {"", "light", "dark"},
        [] { return QStringList{tr("As the system"), tr("Light"), tr("Dark")}; });

    auto* keys = new QGroupBox(this);
    (new QVBoxLayout(keys))->addWidget(new KeyTable(preferences, keys));
    keys->layout()->setContentsMargins({});
    auto* buttons = buttonsFor(*this, QDialogButtonBox::Close);
    auto* layout = new QGridLayout(this);
    layout->addWidget(general, 0, 0);
    layout->addWidget(keys, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);

    connect(test, &QPushButton::clicked, this, &SettingsDialog::testSoundRequested);
    connect(ships, &QSpinBox::valueChanged, this,
            [this](int count) { m_preferences.change([=](Preferences& p) { p.ships = count; }); });
    keepTranslated(this, [=, this] {
        setWindowTitle(tr("Settings"));
        general->setTitle(tr("Sound, play and look"));
        keys->setTitle(tr("Keys"));
        test->setText(tr("Test the volume"));
        assisted->setText(tr("A slower game or more than five ships marks a score as assisted."));
    });
}

void SettingsDialog::addRow(const Text& caption, QWidget* control, QWidget* beside) {
    auto* label = new QLabel;
    auto* row = new QHBoxLayout;
    label->setBuddy(control);
    row->addWidget(control);
    if (beside != nullptr)
        row->addWidget(beside);
    m_form->addRow(label, row);
    keepTranslated(label, [=] {
        label->setText(caption());
        control->setAccessibleName(caption());
    });
}

void SettingsDialog::addPercent(const char* name, const Text& caption, int HostOptions::* option, int least) {
    auto* slider = new QSlider(Qt::Horizontal);
    auto* figure = new QLabel;
    const auto showFigure = [figure](int percent) { figure->setText(QString::number(percent) + "%"); };
    slider->setObjectName(name);
    slider->setRange(least, 100);
    slider->setSingleStep(5);
    slider->setValue(m_preferences.get().host.*option);
    slider->setMinimumWidth(130);
    slider->setTracking(false);
    figure->setMinimumWidth(fontMetrics().horizontalAdvance("100%"));
    showFigure(slider->value());
    connect(slider, &QSlider::sliderMoved, this, showFigure);
    connect(slider, &QSlider::valueChanged, this, [=, this](int percent) {
        showFigure(percent);
        m_preferences.change([=](Preferences& p) { p.host.*option = percent; });
    });
    addRow(caption, slider, figure);
}

void SettingsDialog::addSwitch(const char* name, const Text& caption, bool HostOptions::* option) {
    auto* box = new QCheckBox;
    box->setObjectName(name);
    box->setChecked(m_preferences.get().host.*option);
    connect(box, &QCheckBox::toggled, this,
            [=, this](bool on) { m_preferences.change([=](Preferences& p) { p.host.*option = on; }); });
    keepTranslated(box, [=] { box->setText(caption()); });
    m_form->addRow(QString(), box);
}

void SettingsDialog::addChoice(const char* name, const Text& caption, QString Preferences::* option,
                               const QStringList& values, const std::function<QStringList()>& texts) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(texts());
    box->setCurrentIndex(std::max(static_cast<int>(values.indexOf(m_preferences.get().*option)), 0));
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this](int index) { m_preferences.change([&](Preferences& p) { p.*option = values[index]; }); });
    keepTranslated(box, [=] {
        for (int index = 0; index < box->count(); ++index)
            box->setItemText(index, texts()[index]);
    });
    addRow(caption, box);
}

} // namespace sortie
