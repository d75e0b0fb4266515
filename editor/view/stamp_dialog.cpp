#include "editor/view/stamp_dialog.h"

#include "editor/model/area_edits.h"
#include "editor/model/set_pieces.h"
#include "editor/view/form_parts.h"
#include "game/desktop/text/translation.h"
#include "game/files/file_error.h"

#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>
#include <QVBoxLayout>

#include <utility>

namespace sortie {
namespace {

constexpr QSize stampPictureSize(144, 84);
constexpr int stampPathRole = Qt::UserRole;

/// The stamp where it would settle, in the look of the stage that it is wanted for.
QIcon stampPicture(const Stamp& stamp, Look look, double pixelRatio) {
    constexpr int mostColumns = 64;
    const Level& block = stamp.block;
    const int columns = std::min(block.columns(), mostColumns);
    const double scale = std::min({0.4, 1.0 * stampPictureSize.width() / ((columns + 2) * cellWidth),
                                   1.0 * stampPictureSize.height() / ((block.rows() + 1) * cellHeight)});
    const double across = stampPictureSize.width() / scale / cellWidth;
    const double down = stampPictureSize.height() / scale / cellHeight;

    Level scene(columns + 2 * mostColumns, block.rows() + 1);
    scene.settings.styles[0].look = look;
    scene.settings.wide = true;
    const bool hangs = stamp.footing == Footing::Ceiling;
    LevelEdit edit(scene);
    if (stamp.footing != Footing::Air)
        fillArea(edit, {0, hangs ? 0 : block.rows(), scene.columns() - 1, hangs ? 0 : block.rows()}, Glyph::Ground);
    placeBlock(edit, copyBlock(block, {0, 0, columns - 1, block.rows() - 1}), {mostColumns, hangs ? 1 : 0},
               BlockSky::Clear);
    const double top = hangs ? 0 : stamp.footing == Footing::Ground ? scene.rows() - down : (block.rows() - down) / 2;
    const QPointF corner((mostColumns + (columns - across) / 2) * cellWidth, top * cellHeight);

    QPixmap picture(stampPictureSize * pixelRatio);
    QPainter painter(&picture);
    const LevelView view{scale * pixelRatio, -(corner * scale * pixelRatio).toPoint(), picture.rect()};
    LevelPainter levelPainter;
    levelPainter.paintSky(painter, scene, {}, {1.0 * picture.height() / (playRows * cellHeight), {}, picture.rect()});
    levelPainter.paintTerrain(painter, scene, {}, view);
    levelPainter.paintObjects(painter, scene, view);
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

StampDialog& StampDialog::openOver(Canvas& canvas) {
    canvas.toolbox().release();
    auto* dialog = new StampDialog(canvas);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return *dialog;
}

StampDialog::StampDialog(Canvas& canvas)
    : QDialog(&canvas), m_toolbox(canvas.toolbox()), m_list(new QListWidget), m_note(new QLabel) {
    setWindowTitle(tr("Stamp Library"));
    m_list->setAccessibleName(windowTitle());
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(stampPictureSize);
    m_list->setGridSize(stampPictureSize + QSize(12, fontMetrics().height() + 16));
    m_list->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_note->setTextFormat(Qt::PlainText);
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_note->setWordWrap(true);

    auto* row = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, run] {
            m_list->setFocus();
            run();
        });
        row->addWidget(button);
        return button;
    };
    addButton("add", tr("&Add Selection"), [this] { addSelection(); })->setEnabled(!m_toolbox.selection().empty());
    QPushButton* rename = addButton("rename", tr("&Rename"), [this] { m_list->editItem(m_list->currentItem()); });
    QPushButton* remove = addButton("remove", tr("&Delete"), [this] {
        changeLibrary([this, path = currentPath()] {
            m_library.remove(path);
            return QString();
        });
    });
    m_restore =
        addButton("restore", tr("Restore De&leted"), [this] { changeLibrary([this] { return m_library.restore(); }); });
    connect(new QShortcut(QKeySequence::Delete, this), &QShortcut::activated, remove, &QPushButton::click);
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, m_restore, &QPushButton::click);
    auto* buttons = buttonsFor(*this, QDialogButtonBox::Close);
    QPushButton* use = buttons->addButton(tr("&Use"), QDialogButtonBox::AcceptRole);
    row->addWidget(buttons, 1);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);
    column->addLayout(row);
    use->setDefault(true);
    m_list->setFocus();
    resize(QSize(5 * m_list->gridSize().width() + 56, 4 * m_list->gridSize().height() + 70)
               .boundedTo(canvas.window()->size()));

    connect(m_list, &QListWidget::itemDoubleClicked, this, &StampDialog::accept);
    connect(m_list, &QListWidget::currentRowChanged, this, [this, rename, remove] {
        rename->setEnabled(!currentPath().isEmpty());
        remove->setEnabled(rename->isEnabled());
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        // The list is filled anew, which must wait until it has done with the item.
        const auto renameStamp = [this, path = item->data(stampPathRole).toString(), name = item->text().simplified()] {
            changeLibrary([&, current = currentPath()] {
                if (!name.isEmpty())
                    StampLibrary::rename(path, name);
                return current;
            });
        };
        QMetaObject::invokeMethod(this, renameStamp, Qt::QueuedConnection);
    });
    fill({});
}

void StampDialog::addSelection() {
    Stamp stamp;
    if (!m_work.open([&stamp, level = m_toolbox.document().snapshot(), area = m_toolbox.selection()] {
            stamp = trimmedStampOf(*level, area);
        }))
        return;
    if (stamp.block.columns() == 0) {
        showNote(tr("The selection has nothing but sky and markers, which a stamp leaves out."));
        return;
    }
    int number = 1;
    while (!m_list->findItems(tr("Stamp %1").arg(number), Qt::MatchExactly).isEmpty())
        ++number;
    if (changeLibrary([&] { return m_library.add(stamp, tr("Stamp %1").arg(number)); }))
        m_list->editItem(m_list->currentItem());
}

void StampDialog::accept() {
    if (const int row = m_list->currentRow(); row >= 0)
        m_toolbox.useStamp(m_stamps[row].block, m_stamps[row].footing);
    QDialog::accept();
}

/// Closing deletes it, which must wait until its work has come back.
void StampDialog::done(int result) {
    if (m_work.isRunning())
        QTimer::singleShot(10, this, [this, result] { done(result); });
    else
        QDialog::done(result);
}

void StampDialog::changeEvent(QEvent* event) {
    // Another window or program may have changed the library meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && std::exchange(m_wasActive, true) &&
        !m_work.isRunning() && !m_list->isPersistentEditorOpen(m_list->currentItem()))
        fill(currentPath());
    QDialog::changeEvent(event);
}

void StampDialog::fill(const QString& chosen) {
    StampLibrary::Contents own;
    m_work.open([&] { own = m_library.read(); });
    int current = m_list->currentRow();
    m_list->clear();
    m_stamps.clear();
    for (StampLibrary::Entry& entry : own.stamps) {
        if (entry.path == chosen)
            current = m_list->count();
        addItem(entry.name, std::move(entry.stamp), entry.path);
    }
    for (const SetPiece& piece : setPieces())
        if (!piece.wide || m_toolbox.document().level().settings.wide)
            addItem(toText(piece.name), piece.stamp, {});
    if (current < 0)
        current =
            static_cast<int>((std::ranges::find(m_stamps, m_toolbox.lastStamp()) - m_stamps.begin()) % m_list->count());
    m_list->setCurrentRow(std::min(current, m_list->count() - 1));
    m_restore->setEnabled(m_library.canRestore());
    QStringList notes;
    if (own.leftOut > 0)
        notes << tr("Older stamps that are not shown: %1. %2").arg(own.leftOut).arg(StampLibrary::limits());
    if (!own.damage.isEmpty())
        notes << tr("Stamps that cannot be read: %1. %2").arg(own.damage.size()).arg(own.damage.first());
    showNote(notes.join(u'\n'));
}

void StampDialog::addItem(const QString& name, Stamp stamp, const QString& path) {
    const Document& document = m_toolbox.document();
    const Look look = document.level().settings.lookOf(document.stages().numberAt(m_toolbox.cell().column));
    auto* item = new QListWidgetItem(stampPicture(stamp, look, devicePixelRatio()), name);
    item->setData(stampPathRole, path);
    if (!path.isEmpty())
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    m_stamps.push_back(std::move(stamp));
    m_list->addItem(item);
}

QString StampDialog::currentPath() const {
    return m_list->currentIndex().data(stampPathRole).toString();
}

bool StampDialog::changeLibrary(const std::function<QString()>& change) {
    try {
        QString chosen;
        m_work.run(tr("Saving…"), [&](const Progress&) { chosen = change(); });
        fill(chosen);
        return true;
    } catch (const FileError& error) {
        fill(currentPath());
        showNote(error.message());
        return false;
    }
}

void StampDialog::showNote(const QString& text) {
    m_note->setText(text);
    m_note->setVisible(!text.isEmpty());
}

} // namespace sortie
