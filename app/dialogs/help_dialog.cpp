#include "app/dialogs/help_dialog.h"

#include "editor/view/form_parts.h"
#include "game/catalog.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/level/level.h"
#include "translations/language.h"

#include <QMessageBox>
#include <QScreen>
#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace sortie {

HelpDialog::HelpDialog(const KeyBindings& keys, Page page, QWidget* parent) : QDialog(parent) {
    auto* controls = new QTextBrowser;
    auto* guide = new QTextBrowser;
    auto* tabs = new QTabWidget;
    auto* buttons = buttonsFor(*this, QDialogButtonBox::Close);
    guide->setOpenLinks(false);
    tabs->addTab(controls, {});
    tabs->addTab(guide, {});
    tabs->setCurrentIndex(static_cast<int>(page));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    resize(QSize(760, 620).boundedTo(screen()->availableSize() * 0.9));

    keepTranslated(this, [=, this] {
        setWindowTitle(tr("Help"));
        tabs->setAccessibleName(windowTitle());
        tabs->setTabText(0, tr("Controls"));
        tabs->setTabText(1, tr("Your first level"));
        controls->setAccessibleName(tabs->tabText(0));
        guide->setAccessibleName(tabs->tabText(1));
        controls->setHtml(controlsPage(keys));
        guide->setSource(
            QUrl("qrc:/docs/first-level" + (currentLanguage() == "en" ? "" : "." + currentLanguage()) + ".md"));
    });
}

QString HelpDialog::controlsPage(const KeyBindings& keys) {
    const std::array<QString, allCommands.size()> onController{tr("Stick or pad up"),
                                                               tr("Stick or pad down"),
                                                               tr("Stick or pad left"),
                                                               tr("Stick or pad right"),
                                                               "A",
                                                               "B, X",
                                                               "Start",
                                                               "Start",
                                                               "Back"};
    const auto heading = [](const QString& title) {
        return QString("<tr><td width=210><h3><br>%1</h3></td><td width=190 valign=bottom><small>%2</small></td>"
                       "<td valign=bottom><small>%3</small></td></tr>")
            .arg(title.toHtmlEscaped(), tr("Keys"), tr("Controller"));
    };
    const auto row = [&](const QString& action, Command command) {
        return QString("<tr><td>%1</td><td><b>%2</b></td><td>%3</td></tr>")
            .arg(action, keys.keyNames(command).join(", ").toHtmlEscaped(), onController[static_cast<int>(command)]);
    };
    // The wide rules have every control of the classic ones, and one more.
    const auto wide = std::make_shared<Level>();
    wide->settings.wide = true;
    QString page = "<table cellpadding=2>";
    for (const GameInfo* game : allGames()) {
        page += heading(toText(game->title));
        for (const Control& control : game->forSetup({.level = wide}).controls)
            page += row(toText(control.action), commandOf(control.button));
        if (game->usesPointer)
            page +=
                "<tr><td colspan=3>" + tr("Or move the mouse and hold its button, or drag a finger.") + "</td></tr>";
    }
    page += heading(tr("In every game"));
    for (const Command command : {Command::Start, Command::Pause, Command::Back})
        page += row(KeyBindings::commandName(command), command);
    return page + "</table><p>" +
           tr("Touch the screen to bring up the on-screen buttons. Keys are changed in Settings.") + "</p>";
}

void HelpDialog::showAbout(QWidget* parent) {
    const QStringList credits{
        tr("Scramble follows Konami's arcade game of 1981, and the JavaScript tutorial of the site 鳩でもわかるC#, "
           "whose terrain files Sortie reads and writes."),
        tr("Invaders follows a Japanese lesson on Chris Courses' canvas game, itself after Taito's Space Invaders."),
        tr("Shoplifter follows Hiroshi Suzuki's 万引少年 of 1979, by way of a JavaScript tutorial."),
        tr("Icon Shooter follows naga3's article and game font-awesome-shooting.")};
    QMessageBox::about(
        parent, tr("About Sortie"),
        QString("<h3>Sortie %1</h3><p>%2</p><p>%3</p><ul><li>%4</li></ul>")
            .arg(QCoreApplication::applicationVersion(),
                 tr("A side-scrolling shooter, with a level editor that tells you whether a level can be flown."),
                 tr("The code, art and sound are Sortie's own. The rules come from these:"),
                 credits.join("</li><li>")));
}

} // namespace sortie
