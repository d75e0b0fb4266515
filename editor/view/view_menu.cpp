#include "editor/view/editor_menus.h"

#include "editor/view/number_dialog.h"
#include "game/desktop/text/translation.h"

#include <QMenu>

namespace sortie {
namespace {

/// The pointer's cell if it is in view, and else the middle.
QPointF zoomAnchor(const Canvas& canvas) {
    const QPointF pointer = canvas.positionOf(canvas.toolbox().pointer().at);
    const QRectF view = canvas.viewport()->rect();
    return view.contains(pointer) ? pointer : view.center();
}

void askForColumn(Canvas& canvas) {
    const Cell cell = canvas.toolbox().cell();
    askNumbers(
        canvas, toText(phrase("Editor", "Go to Column")),
        {{toText(phrase("Editor", "Column")), cell.column + 1, 1, canvas.toolbox().document().level().columns()}},
        [&canvas, cell](const QList<int>& numbers) { canvas.goToCell({numbers[0] - 1, cell.row}); });
}

} // namespace

ViewMenu::ViewMenu(CommandSet& set, Canvas& canvas) : menu(set.addMenu(phrase("Editor", "&View"))) {
    zoomIn = set.add(menu, "zoom-in", phrase("Editor", "Zoom &In"),
                     {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus},
                     [&] { canvas.zoomBySteps(1, zoomAnchor(canvas)); });
    zoomOut = set.add(menu, "zoom-out", phrase("Editor", "Zoom &Out"), {Qt::CTRL | Qt::Key_Minus, Qt::Key_Minus},
                      [&] { canvas.zoomBySteps(-1, zoomAnchor(canvas)); });
    set.add(menu, "zoom-normal", phrase("Editor", "&Normal Size"), {Qt::CTRL | Qt::Key_0},
            [&] { canvas.setZoom(1, zoomAnchor(canvas)); });
    zoomFit =
        set.add(menu, "zoom-fit", phrase("Editor", "&Fit Rows"), {Qt::CTRL | Qt::Key_Slash}, [&] { canvas.fitRows(); });
    menu->addSeparator();

    set.add(menu, "go-to-column", phrase("Editor", "Go to &Column…"), {Qt::CTRL | Qt::Key_L},
            [&] { askForColumn(canvas); });
    QMenu* stages = set.addMenu(phrase("Editor", "Go to &Stage"), menu);
    const Document& document = canvas.toolbox().document();
    for (int number = 1; number <= stageCount; ++number) {
        const auto marker = [&document, number] { return document.stages().marker(number); };
        set.add(stages, "go-to-stage-" + QString::number(number), phrase("Editor", "Stage &%1").arg(number),
                {Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + number)}, [&canvas, marker] { canvas.goToCell(*marker()); })
            .enabledIf([marker] { return marker().has_value(); });
    }
}

} // namespace sortie
