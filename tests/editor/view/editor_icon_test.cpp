#include "editor/view/editor_icon.h"
#include "tests/support/test_support.h"

#include <QCoreApplication>

using namespace sortie;

class EditorIconTest : public QObject {
    Q_OBJECT

private slots:
    void iconsKeepTheirColoursWithoutQtsPlugins() {
        QCoreApplication::setLibraryPaths({});
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected}) {
            const QColor error = colouredIcon("error").pixmap(32, mode).toImage().pixelColor(16, 6);
            QVERIFY(error.alpha() == 255 && error.red() > 2 * error.green());
            const QColor clearable = colouredIcon("clearable").pixmap(32, mode).toImage().pixelColor(16, 6);
            QVERIFY(clearable.alpha() == 255 && clearable.green() > 2 * clearable.red());
        }
    }
};

SORTIE_TEST(EditorIconTest)
#include "editor_icon_test.moc"
