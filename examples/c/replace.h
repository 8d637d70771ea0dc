/* Replaces a file's bytes all at once. A kill, a full disk or a power cut at any moment leaves the old file
 * or the new. The bytes go to a file of their own beside the old one, and that takes its place only once they
 * are on the disk. Programs that share the file take turns, by a lock. */
#ifndef REPLACE_H
#define REPLACE_H

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATH = 4096 };

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } lock_result;

/* Joins the first `length` bytes of one text and all of another. False, with errno, if that is too long. */
static bool join(char path[LONGEST_PATH], const char *start, size_t length, const char *end) {
    errno = ENAMETOOLONG;
    if (length + strlen(end) >= LONGEST_PATH) return false;
    memmove(path, start, length);
    strcpy(path + length, end);
    return true;
}

#ifdef _WIN32
#include <io.h>
#include <windows.h>

static bool find_file(char target[LONGEST_PATH], const char *path) { return join(target, "", 0, path); }

typedef HANDLE lock_handle;

/* No other program can open the lock's file until it is closed, and that deletes it. */
static lock_result try_lock(lock_handle *lock, const char *name) {
    /* A file that is being deleted cannot be opened either, for a moment. */
    for (int denials = 0; denials < 20; denials++) {
        *lock = CreateFileA(name, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
        if (*lock != INVALID_HANDLE_VALUE) return LOCK_TAKEN;
        if (GetLastError() == ERROR_SHARING_VIOLATION) return LOCK_BUSY;
        Sleep(10);
    }
    errno = EACCES;
    return LOCK_FAILED;
}

static unsigned long this_process(void) { return GetCurrentProcessId(); }

static void drop_lock(lock_handle lock, const char *name) {
    (void)name;
    CloseHandle(lock);
}

static bool is_read_only(const char *target) { return _access(target, 2) != 0 && errno == EACCES; }

static FILE *create_beside(char part[LONGEST_PATH], const char *target) {
    char end[32];
    snprintf(end, sizeof end, ".%lu.part", this_process());
    return join(part, target, strlen(target), end) ? fopen(part, "wb") : NULL;
}

static bool reach_disk(FILE *file) { return _commit(_fileno(file)) == 0; }

static bool put_in_place(const char *part, const char *target) {
    errno = EACCES; /* Windows does not set it. */
    return MoveFileExA(part, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* With its last slash. */
static size_t length_of_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* Follows symbolic links, which must stay links. Unlike realpath, it finds a file that is not there yet. */
static bool find_file(char target[LONGEST_PATH], const char *path) {
    enum { MOST_LINKS = 40 };
    char link[LONGEST_PATH + 1];
    if (!join(target, "", 0, path)) return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        const ssize_t length = readlink(target, link, LONGEST_PATH);
        if (length < 0) return true;
        link[length] = '\0';
        if (!join(target, target, link[0] == '/' ? 0 : length_of_folder(target), link)) return false;
    }
    errno = ELOOP;
    return false;
}

typedef int lock_handle;

/* The lock's file is empty, and every user who shares the save must be able to open it. */
static lock_result try_lock(lock_handle *lock, const char *name) {
    const mode_t mask = umask(0);
    *lock = open(name, O_RDWR | O_CREAT, 0666);
    umask(mask);
    if (*lock < 0) return LOCK_FAILED;
    if (lockf(*lock, F_TLOCK, 0) == 0) {
        /* Whoever drops a lock deletes its file. So this one counts only if it still has its name. */
        struct stat held, named;
        if (fstat(*lock, &held) == 0 && stat(name, &named) == 0 && held.st_ino == named.st_ino) return LOCK_TAKEN;
    } else if (errno != EACCES && errno != EAGAIN && errno != EINTR) {
        return LOCK_TAKEN; /* Some file systems have no locks, and the work must be saved there too. */
    }
    close(*lock);
    return LOCK_BUSY;
}

static unsigned long this_process(void) { return (unsigned long)getpid(); }

static void drop_lock(lock_handle lock, const char *name) {
    unlink(name);
    close(lock);
}

/* A rename asks only the folder's leave. Root may write any file, so the mode is read as well. */
static bool is_read_only(const char *target) {
    struct stat old;
    return stat(target, &old) == 0 && (!(old.st_mode & 0222) || access(target, W_OK) != 0);
}

/* It gets the old file's mode, and its owner and group if that is allowed. */
static FILE *create_beside(char part[LONGEST_PATH], const char *target) {
    const int file = join(part, target, strlen(target), ".part-XXXXXX") ? mkstemp(part) : -1;
    if (file < 0) return NULL;
    struct stat old;
    if (stat(target, &old) != 0) {
        const mode_t mask = umask(0);
        umask(mask);
        old.st_mode = 0666 & ~mask;
    } else if (fchown(file, old.st_uid, old.st_gid) != 0 && fchown(file, (uid_t)-1, old.st_gid) != 0) {
        old.st_mode &= ~(mode_t)S_IRWXG; /* The old group's rights are not for another. */
    }
    fchmod(file, old.st_mode & 07777); /* Some file systems have no modes. */
    return fdopen(file, "wb");
}

static bool sync_file(int file) {
#ifdef F_FULLFSYNC
    /* On macOS, fsync leaves the bytes in the drive's cache. Not every file system has this call. */
    if (fcntl(file, F_FULLFSYNC) == 0) return true;
#endif
    return fsync(file) == 0;
}

static bool reach_disk(FILE *file) { return sync_file(fileno(file)); }

/* A new name is on the disk only once its folder is. Not every folder can be read or synced. */
static bool put_in_place(const char *part, const char *target) {
    char name[LONGEST_PATH];
    if (rename(part, target) != 0) return false;
    const int folder = join(name, target, length_of_folder(target), ".") ? open(name, O_RDONLY) : -1;
    if (folder >= 0) {
        sync_file(folder);
        close(folder);
    }
    return true;
}
#endif

typedef struct {
    char target[LONGEST_PATH], lock_name[LONGEST_PATH];
    lock_handle lock;
} locked_file;

/* False, with errno, if the path is too long or its links go round. */
static bool name_lock(locked_file *locked, const char *path) {
    return find_file(locked->target, path) && join(locked->lock_name, locked->target, strlen(locked->target), ".lock");
}

/* Takes this program's turn at a file, unless another has it. A failure sets errno. */
static lock_result lock_file(locked_file *locked) { return try_lock(&locked->lock, locked->lock_name); }

static void unlock_file(const locked_file *locked) { drop_lock(locked->lock, locked->lock_name); }

/* False, with errno, if the old file is still there. */
static bool replace_file(const locked_file *locked, const void *bytes, size_t size) {
    const char *target = locked->target;
    if (is_read_only(target)) {
        errno = EACCES;
        return false;
    }
    char part[LONGEST_PATH];
    FILE *file = create_beside(part, target);
    if (!file) return false;
    int failure = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && reach_disk(file) ? 0 : errno;
    if (fclose(file) != 0 && !failure) failure = errno;
    if (!failure && !put_in_place(part, target)) failure = errno;
    if (failure) remove(part);
    errno = failure;
    return !failure;
}

#endif
