#include "translations/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace sortie {
namespace {

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages())
        if (languageCodes().contains(wanted.section('-', 0, 0)))
            return wanted.section('-', 0, 0);
    return "en";
}

QList<QTranslator*> installedTranslators() {
    return QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly);
}

} // namespace

QStringList languageCodes() {
    return {"en", "ja"};
}

QString currentLanguage() {
    const QList<QTranslator*> translators = installedTranslators();
    return translators.isEmpty() ? "en" : translators.first()->objectName();
}

void setLanguage(const QString& code) {
    const QString language = code.isEmpty() ? systemLanguage() : code;
    if (language == currentLanguage())
        return;
    // Each translator that comes or goes has the texts set again, so Sortie's is the first in and the last out.
    for (QList<QTranslator*> leaving = installedTranslators(); !leaving.isEmpty();) {
        QTranslator* translator = leaving.takeLast();
        translator->setParent(nullptr);
        delete translator;
    }
    if (language == "en")
        return;
    for (const QString& stem :
         {QString(":/translations/sortie_"), QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        translator->setObjectName(language);
        if (translator->load(stem + language))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace sortie
