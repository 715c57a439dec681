/* A g++.exe for Wine, which hands its arguments to Debian's cross compiler. Wine cannot wait for a
 * Unix program, so a script leaves the output and the exit status in files. */

#include <ctype.h>
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

/* Writes one quoted argument, with any `C:\` or `Z:\` path as Unix sees it. */
static void quote(FILE *script, const char *word) {
    fputs(" '", script);
    for (; *word != '\0'; word++) {
        if (isalpha((unsigned char)*word) && strncmp(word + 1, ":\\", 2) == 0) {
            fprintf(script, "'\"$WINEPREFIX\"'/dosdevices/%c", tolower(*word));
        } else {
            fputc(*word == '\\' ? '/' : *word, script);
        }
    }
    fputc('\'', script);
}

int main(int argc, char **argv) {
    char name[64], path[80];
    snprintf(name, sizeof name, "/tmp/wine-compiler-%lu-%lu", GetCurrentProcessId(), GetTickCount());
    snprintf(path, sizeof path, "Z:%s", name);
    FILE *file = fopen(path, "wb");
    fputs("TMPDIR=/tmp /usr/bin/x86_64-w64-mingw32-g++", file);
    for (int index = 1; index < argc; index++) {
        quote(file, argv[index]);
    }
    fputs(" >$0.log 2>&1; { echo $?; cat $0.log; } >$0.all; rm $0 $0.log; mv $0.all $0.done\n", file);
    fclose(file);
    _spawnl(_P_NOWAIT, "Z:\\bin\\sh", "sh", name, NULL);
    strcat(path, ".done");
    while ((file = fopen(path, "rb")) == NULL) {
        Sleep(20);
    }
    int status = 1;
    fscanf(file, "%d\n", &status);
    for (int byte; (byte = fgetc(file)) != EOF;) {
        fputc(byte, status == 0 ? stdout : stderr);
    }
    fclose(file);
    remove(path);
    return status;
}
