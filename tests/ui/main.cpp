// window_tests SUITE [Qt Test's arguments], such as: window_tests editor aRaceIsBuiltWithTheKeysAlone

#include "tests/ui/monkey/monkey.h"
#include "tests/ui/suite.h"

#include <QApplication>
#include <QTest>

// NOLINTNEXTLINE(bugprone-exception-escape): the test then fails, with the exception's message
int main(int argc, char** argv) {
    if (argc > 1 && qstrcmp(argv[1], "monkey") == 0) {
        return trackyard::test::runMonkey(argc, argv);
    }
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    const std::unique_ptr<QObject> suite = trackyard::test::SuiteEntry::make(arguments.value(0));
    if (!suite) {
        qCritical("usage: window_tests SUITE, for a file tests/ui/SUITE_test.cpp");
        return 2;
    }
    return QTest::qExec(suite.get(), arguments);
}
