#include "editor/view/stages_panel.h"

#include "editor/model/settings_commands.h"
#include "editor/model/stage_commands.h"
#include "editor/view/look_picture.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/scenery/looks.h"

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QStyledItemDelegate>

#include <utility>

namespace sortie {
namespace {

/// A stage's number on a picture of its look, faint while it has no marker.
class StageButton : public QAbstractButton {
public:
    StageButton(const Document& document, int stage) : m_document(document), m_stage(stage) {
        setObjectName("stage" + QString::number(stage));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
    }
    QSize sizeHint() const override { return {30, std::max(28, fontMetrics().height() + 8)}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const bool placed = m_document.stages().marker(m_stage).has_value();
        const QRect inner = rect().adjusted(3, 3, -3, -3);
        const QPixmap picture = lookPicture(m_document.level().settings.lookOf(m_stage));
        painter.setOpacity(placed ? 1 : 0.2);
        painter.drawPixmap(
            inner, picture.scaled(inner.size() * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setOpacity(1);
        QFont number = font();
        number.setBold(placed);
        painter.setFont(number);
        painter.setPen(placed ? QColor(Qt::white) : palette().color(QPalette::WindowText));
        painter.drawText(inner, Qt::AlignCenter, QString::number(m_stage));
        painter.setPen(
            QPen(palette().color(QPalette::Active, hasFocus() ? QPalette::WindowText : QPalette::Highlight), 2));
        if (isChecked() || hasFocus())
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
    }

private:
    const Document& m_document;
    int m_stage;
};

} // namespace

StagesPanel::StagesPanel(Canvas& canvas, QWidget* parent) : SettingsPanel(canvas.toolbox(), parent), m_canvas(canvas) {
    addStageButtons();
    QLineEdit* name =
        addText("stageName", phrase("StagesPanel", "Name"), phrase("StagesPanel", "Name stage"),
                [this](LevelSettings& settings) -> std::string& { return settings.styles[m_stage - 1].name; });
    follow([this, name] { name->setPlaceholderText(tr("Stage %1").arg(m_stage)); });
    addLook();
    auto* row = new QHBoxLayout;
    form().addRow(row);
    addWave(*row, "launch", phrase("StagesPanel", "Missiles fly"), &Waves::launch);
    addWave(*row, "ufos", phrase("StagesPanel", "UFOs"), &Waves::ufos);
    addWave(*row, "fireballs", phrase("StagesPanel", "Fireballs"), &Waves::fireballs);
    addRate();

    connect(&canvas, &Canvas::viewChanged, this, &StagesPanel::followView);
    followMarker();
    connect(&toolbox().document(), &Document::changed, this, &StagesPanel::followMarker);
    connect(&toolbox(), &Toolbox::selectionChanged, this, [this] {
        if (commands::isStageSelected(toolbox()))
            choose(toolbox().document().stages().numberAt(toolbox().selection().left));
    });
    connect(&toolbox().document(), &Document::replaced, this, [this] {
        m_stageInView = 0;
        followView();
    });
    connect(&toolbox(), &Toolbox::toolChanged, this, [this] {
        if (const int marker = markerNumber(toolbox().glyph()); marker != 0 && toolbox().usesGlyph())
            choose(marker);
    });
}

/// The pictures are made only when they are first seen, so that the editor opens no later for them.
void StagesPanel::paintEvent(QPaintEvent*) {
    for (int look = 0; look < m_looks->count(); ++look)
        if (m_looks->itemIcon(look).isNull())
            m_looks->setItemIcon(look, lookPicture(static_cast<Look>(look)));
}

void StagesPanel::addStageButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    form().addRow(row);
    auto* buttons = new QButtonGroup(this);
    for (int stage = 1; stage <= stageCount; ++stage) {
        auto* button = new StageButton(toolbox().document(), stage);
        buttons->addButton(button, stage);
        row->addWidget(button);
        follow([this, button, stage] {
            button->setText(tr("Stage %1").arg(stage));
            button->setToolTip(toolbox().document().stages().marker(stage)
                                   ? button->text()
                                   : tr("Stage %1 has no marker. Press %1 and click to place it.").arg(stage));
            if (stage == m_stage)
                button->setChecked(true);
            button->update();
        });
    }
    connect(buttons, &QButtonGroup::idToggled, this, [this](int stage, bool checked) {
        if (checked)
            choose(stage);
    });
    connect(buttons, &QButtonGroup::idClicked, this, [this](int stage) {
        if (const auto marker = toolbox().document().stages().marker(stage))
            m_canvas.goToCell(*marker);
        // A short stage may not reach the middle of the view.
        choose(stage);
    });
}

void StagesPanel::addLook() {
    m_looks = new QComboBox;
    m_looks->setFocusPolicy(Qt::TabFocus);
    m_looks->addItems(QStringList(lookWords.size()));
    m_looks->setIconSize({48, 27});
    // The usual delegate draws a menu, whose pictures stay small.
    m_looks->setItemDelegate(new QStyledItemDelegate(m_looks));
    m_looks->view()->setIconSize({96, 54});
    m_looks->setMinimumHeight(33);
    addField("look", phrase("StagesPanel", "Look"), m_looks);
    keepTranslated(m_looks, [this] {
        for (int look = 0; look < m_looks->count(); ++look)
            m_looks->setItemText(look, toText(nameOf(static_cast<Look>(look))));
    });
    connect(m_looks, &QComboBox::activated, this, [this](int look) {
        commands::changeSettings(toolbox(), phrase("StagesPanel", "Change look"), [&](LevelSettings& settings) {
            settings.styles[m_stage - 1].look = static_cast<Look>(look);
        });
    });
    follow([this] { m_looks->setCurrentIndex(static_cast<int>(level().settings.lookOf(m_stage))); });
}

void StagesPanel::addWave(QBoxLayout& row, const char* id, const Phrase& label, bool Waves::* wave) {
    auto* box = new QCheckBox;
    box->setObjectName(id);
    box->setFocusPolicy(Qt::TabFocus);
    row.addWidget(box);
    keepTranslated(box, [box, label] { box->setText(toText(label)); });
    connect(box, &QCheckBox::clicked, this, [this, wave](bool checked) {
        commands::changeSettings(toolbox(), phrase("StagesPanel", "Change waves"),
                                 [&](LevelSettings& settings) { settings.waves[m_stage - 1].*wave = checked; });
    });
    follow([this, box, wave] { box->setChecked(waves().*wave); });
}

void StagesPanel::addRate() {
    auto* rate = new QSpinBox;
    rate->setRange(minWaveRate, maxWaveRate);
    rate->setSingleStep(25);
    rate->setSuffix("%");
    rate->setKeyboardTracking(false);
    rate->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    auto* renumber = new QPushButton;
    renumber->setObjectName("renumberMarkers");
    renumber->setFocusPolicy(Qt::TabFocus);
    addField("rate", phrase("StagesPanel", "Rate"), rate, renumber);
    keepTranslated(renumber, [rate, renumber] {
        rate->setToolTip(tr("How often the UFOs and fireballs come. Only the wide rules heed it."));
        renumber->setText(tr("Renumber"));
        renumber->setToolTip(tr("Numbers the markers from left to right. Each stage keeps its settings."));
    });
    connect(renumber, &QPushButton::clicked, this, [this] { commands::renumberMarkers(toolbox()); });
    connect(rate, &QSpinBox::valueChanged, this, [this](int value) {
        type(phrase("StagesPanel", "Change wave rate"),
             [&](LevelSettings& settings) { settings.waves[m_stage - 1].rate = value; });
    });
    connect(rate, &QSpinBox::editingFinished, this, [this, rate] {
        endTyping();
        if (rate->hasFocus())
            emit finished();
    });
    follow([this, rate] {
        const QSignalBlocker quiet(rate);
        rate->setValue(waves().rate);
        rate->setEnabled(level().settings.wide && (waves().ufos || waves().fireballs));
    });
}

void StagesPanel::choose(int stage) {
    m_marker = toolbox().document().stages().marker(stage);
    if (std::exchange(m_stage, stage) == stage)
        return;
    endTyping();
    refresh();
}

int StagesPanel::stageInView() const {
    const int middle = static_cast<int>(m_canvas.cellsAt(m_canvas.viewport()->rect().center()).x);
    return toolbox().document().stages().numberAt(middle);
}

/// A stage stays chosen when an edit gives it another number.
void StagesPanel::followMarker() {
    const int number = m_marker ? markerNumber(level().at(*m_marker)) : 0;
    choose(number != 0 ? number : m_stage);
    m_stageInView = stageInView();
}

void StagesPanel::followView() {
    const int stage = stageInView();
    // What is being typed stays with its stage.
    if (std::exchange(m_stageInView, stage) != stage && !isAncestorOf(window()->focusWidget()))
        choose(stage);
}

} // namespace sortie
