// A stand-in for libcuda, cuBLAS and cuBLASLt. Its kernels compute nothing: it counts the work and the memory that it is asked for.
// Functions that only succeed are declared without their parameters, which the C calling convention allows.
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SUCCESS = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, NO_DEVICE = 100, NOT_FOUND = 500, LAUNCH_FAILED = 719 };
enum { CUBLAS_EXECUTION_FAILED = 13, CUBLAS_FAST_TF32 = 77 };
enum { DEVICES = 2 };

typedef uintptr_t Handle;
typedef _Atomic int64_t Count;

// Work is what the device runs. Attention is counted in scores.
typedef struct {
    Count kernels, conversions, tf32Products, attention, scalarAttention;
} Work;

// The Go type cudatest.Driver has the same fields.
static struct {
    Work work;
    Count launches, replays, syncs, usedBytes, totalBytes, device, lost;
} state = {.totalBytes = 80ll << 30};

void *standInState(void) { return &state; }

static int setting(const char *name) {
    const char *value = getenv(name);
    return value ? atoi(value) : 0;
}

static int health(void) { return state.lost ? LAUNCH_FAILED : SUCCESS; }

#define SUCCEEDS(name) int name() { return SUCCESS; }
#define NEEDS_DEVICE(name) int name() { return health(); }
#define CREATES(name) int name(Handle *handle) { static _Atomic Handle last; *handle = ++last; return SUCCESS; }

// Devices

static int visibleDevices = DEVICES;

int cuInit(unsigned flags) {
    if (getenv("CUDA_VISIBLE_DEVICES")) {
        state.device = setting("CUDA_VISIBLE_DEVICES");
        visibleDevices = 1;
    }
    return state.device >= DEVICES ? NO_DEVICE : setting("STAND_IN_INIT_ERROR");
}

int cuGetErrorName(int code, const char **name) {
    switch (code) {
    case INVALID_VALUE: *name = "CUDA_ERROR_INVALID_VALUE"; break;
    case OUT_OF_MEMORY: *name = "CUDA_ERROR_OUT_OF_MEMORY"; break;
    case NO_DEVICE: *name = "CUDA_ERROR_NO_DEVICE"; break;
    case LAUNCH_FAILED: *name = "CUDA_ERROR_LAUNCH_FAILED"; break;
    default: *name = "CUDA_ERROR_UNKNOWN";
    }
    return SUCCESS;
}

int cuGetErrorString(int code, const char **text) { *text = "from the stand-in driver"; return SUCCESS; }
int cuDriverGetVersion(int *version) { *version = 12040; return SUCCESS; }
int cuDeviceGetCount(int *count) { *count = visibleDevices; return SUCCESS; }
int cuDeviceGet(int *device, int number) { *device = number; return SUCCESS; }
int cuDeviceGetName(char *name, int size, int device) { snprintf(name, size, "Stand-in"); return SUCCESS; }
int cuDeviceTotalMem_v2(size_t *bytes, int device) { *bytes = state.totalBytes; return SUCCESS; }

// The attributes are an H100's. Any other is a feature that it has.
int cuDeviceGetAttribute(int *value, int attribute, int device) {
    enum { BLOCK_THREADS = 1, BLOCK_SHARED_BYTES = 8, WARP_SIZE = 10, MULTIPROCESSORS = 16, MAJOR = 75, MINOR = 76 };
    switch (attribute) {
    case BLOCK_THREADS: *value = 1024; break;
    case BLOCK_SHARED_BYTES: *value = 48 << 10; break;
    case WARP_SIZE: *value = 32; break;
    case MULTIPROCESSORS: *value = 132; break;
    case MAJOR: *value = 9; break;
    case MINOR: *value = 0; break;
    default: *value = 1;
    }
    return SUCCESS;
}

CREATES(cuDevicePrimaryCtxRetain) SUCCEEDS(cuDevicePrimaryCtxRelease_v2) CREATES(cuCtxGetCurrent) SUCCEEDS(cuCtxSetCurrent)
CREATES(cuStreamCreate) SUCCEEDS(cuStreamDestroy_v2) NEEDS_DEVICE(cuStreamWaitEvent)
CREATES(cuEventCreate) NEEDS_DEVICE(cuEventRecord) SUCCEEDS(cuEventDestroy_v2) SUCCEEDS(cuEventElapsedTime)

int cuStreamSynchronize() { state.syncs++; return health(); }
int cuEventSynchronize() { return cuStreamSynchronize(); }
int cuCtxSynchronize() { return cuStreamSynchronize(); }

// Memory. An address is the number of an allocation, followed by an offset into it.

enum { OFFSET_BITS = 36, ALLOCATIONS = 1 << 18 };
static size_t allocated[ALLOCATIONS];
static pthread_mutex_t memoryLock = PTHREAD_MUTEX_INITIALIZER;

int cuMemAlloc_v2(Handle *address, size_t bytes) {
    static Handle last;
    pthread_mutex_lock(&memoryLock);
    int result = state.lost ? LAUNCH_FAILED : state.usedBytes + (int64_t)bytes > state.totalBytes ? OUT_OF_MEMORY : SUCCESS;
    if (result == SUCCESS) {
        do last = last % (ALLOCATIONS - 1) + 1;
        while (allocated[last]);
        allocated[last] = bytes;
        state.usedBytes += bytes;
        *address = last << OFFSET_BITS;
    }
    pthread_mutex_unlock(&memoryLock);
    return result;
}

int cuMemFree_v2(Handle address) {
    pthread_mutex_lock(&memoryLock);
    size_t bytes = allocated[address >> OFFSET_BITS];
    allocated[address >> OFFSET_BITS] = 0;
    state.usedBytes -= bytes;
    pthread_mutex_unlock(&memoryLock);
    return bytes ? health() : INVALID_VALUE;
}

int cuMemAllocAsync(Handle *address, size_t bytes) { return cuMemAlloc_v2(address, bytes); }
int cuMemFreeAsync(Handle address) { return cuMemFree_v2(address); }
int cuMemHostAlloc(void **address, size_t bytes) { *address = malloc(bytes); return SUCCESS; }
int cuMemFreeHost(void *address) { free(address); return SUCCESS; }
CREATES(cuDeviceGetDefaultMemPool) SUCCEEDS(cuMemPoolSetAttribute) SUCCEEDS(cuMemPoolTrimTo)

int cuMemGetInfo_v2(size_t *unused, size_t *total) {
    *unused = state.totalBytes - state.usedBytes;
    *total = state.totalBytes;
    return health();
}

// check refuses a copy that does not lie within one allocation.
static int check(Handle address, size_t bytes) {
    return address % (1ull << OFFSET_BITS) + bytes <= allocated[address >> OFFSET_BITS] ? health() : INVALID_VALUE;
}

// Every result is noise, as floats from 0.25 up to 0.5, so that the host has numbers to work on, and takes every statement for a claim.
static float noise[65521];

__attribute__((constructor)) static void drawNoise(void) {
    for (size_t i = 0; i < sizeof noise / sizeof *noise; i++) noise[i] = 0.25 + drand48() / 4.001;
}

int cuMemcpyDtoH_v2(char *to, Handle from, size_t bytes) {
    for (size_t at = 0; at < bytes; at += sizeof noise) memcpy(to + at, noise, bytes - at < sizeof noise ? bytes - at : sizeof noise);
    return check(from, bytes);
}

int cuMemcpyHtoD_v2(Handle to, void *from, size_t bytes) { return check(to, bytes); }
int cuMemcpyDtoD_v2(Handle to, Handle from, size_t bytes) { return check(from, bytes) ?: check(to, bytes); }
int cuMemcpyDtoHAsync_v2(char *to, Handle from, size_t bytes) { return cuMemcpyDtoH_v2(to, from, bytes); }
int cuMemcpyHtoDAsync_v2(Handle to, void *from, size_t bytes) { return cuMemcpyHtoD_v2(to, from, bytes); }
int cuMemcpyDtoDAsync_v2(Handle to, Handle from, size_t bytes) { return cuMemcpyDtoD_v2(to, from, bytes); }
NEEDS_DEVICE(cuMemsetD8_v2) NEEDS_DEVICE(cuMemsetD8Async)

// Graphs. A graph is the work that one thread launched while it was capturing.

static _Thread_local Work *capturing;

// launch counts one call of the host's, and returns where to count what it runs.
static Work *launch(void) {
    Work *work = capturing ?: &state.work;
    state.launches++;
    work->kernels++;
    return work;
}

int cuStreamBeginCapture_v2() { capturing = calloc(1, sizeof *capturing); return health(); }
int cuStreamEndCapture(Handle stream, Work **graph) { *graph = capturing; capturing = NULL; return health(); }
int cuStreamIsCapturing(Handle stream, int *status) { *status = capturing != NULL; return SUCCESS; }
int cuGraphDestroy(Work *graph) { free(graph); return SUCCESS; }
int cuGraphExecDestroy(Work *graph) { return cuGraphDestroy(graph); }

int cuGraphExecUpdate_v2(Work *runnable, Work *graph, int *result) {
    memcpy(runnable, graph, sizeof *graph);
    *result = SUCCESS;
    return health();
}

int cuGraphInstantiateWithFlags(Work **runnable, Work *graph) {
    *runnable = memcpy(malloc(sizeof *graph), graph, sizeof *graph);
    return health();
}

int cuGraphLaunch(Work *graph) {
    state.launches++;
    state.replays++;
    state.work.kernels += graph->kernels;
    state.work.conversions += graph->conversions;
    state.work.tf32Products += graph->tf32Products;
    state.work.attention += graph->attention;
    state.work.scalarAttention += graph->scalarAttention;
    return health();
}

// Kernels. A module is its PTX, and a function is its name.

int cuModuleLoadData(char **module, const char *ptx) { *module = strdup(ptx); return setting("STAND_IN_PTX_ERROR"); }
int cuModuleLoadDataEx(char **module, const char *ptx) { return cuModuleLoadData(module, ptx); }
int cuModuleUnload(char *module) { free(module); return SUCCESS; }

int cuModuleGetFunction(char **function, const char *module, const char *name) {
    char entry[256];
    snprintf(entry, sizeof entry, ".entry %s(", name);
    *function = strdup(name);
    return strstr(module, entry) ? SUCCESS : NOT_FOUND;
}

static int startsWith(const char *text, const char *prefix) { return strncmp(text, prefix, strlen(prefix)) == 0; }

// scores reads the first fields of the backend's SDPASpec.
static int64_t scores(const void *spec) {
    const struct { uint64_t rows, heads, kvHeads, queries, keys; } *s = spec;
    return s->rows * s->heads * s->queries * s->keys;
}

int cuLaunchKernel(const char *name, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY, unsigned blockZ,
                   unsigned sharedBytes, Handle stream, void **arguments) {
    Work *work = launch();
    work->conversions += startsWith(name, "convert");
    if (startsWith(name, "fused_sdpa_mask_softmax_")) {
        work->attention += scores(arguments[5]);
    } else if (strcmp(name, "fused_sdpa_f32") == 0 || strcmp(name, "fused_sdpa_bf16") == 0) {
        work->attention += scores(arguments[8]);
        work->scalarAttention += scores(arguments[8]);
    }
    unsigned threads = blockX * blockY * blockZ;
    int fits = gridX && gridY && gridZ && gridY < 65536 && gridZ < 65536 && threads && threads <= 1024 && sharedBytes <= 48 << 10;
    return fits ? health() : INVALID_VALUE;
}

// cuBLAS and cuBLASLt. A description of a product is its compute type.

static int product(int computeType) {
    launch()->tf32Products += computeType == CUBLAS_FAST_TF32;
    return state.lost ? CUBLAS_EXECUTION_FAILED : SUCCESS;
}

#define MATRIX(name) Handle name, int name##Type, int name##Width
#define MATRICES(name) MATRIX(name), int64_t name##Stride

int cublasGemmEx(Handle blas, int transposeA, int transposeB, int m, int n, int k, void *alpha, MATRIX(a), MATRIX(b), void *beta,
                 MATRIX(c), int computeType) {
    return product(computeType);
}

int cublasGemmStridedBatchedEx(Handle blas, int transposeA, int transposeB, int m, int n, int k, void *alpha, MATRICES(a), MATRICES(b),
                               void *beta, MATRICES(c), int count, int computeType) {
    return product(computeType);
}

int cublasLtMatmulDescCreate(Handle *description, int computeType) { *description = computeType; return SUCCESS; }
int cublasLtMatmul(Handle blas, Handle description) { return product(description); }

int cublasLtMatmulAlgoGetHeuristic(Handle blas, Handle description, Handle a, Handle b, Handle c, Handle d, Handle preference, int wanted,
                                   void *results, int *found) {
    *found = 1;
    return SUCCESS;
}

CREATES(cublasCreate_v2) SUCCEEDS(cublasDestroy_v2) SUCCEEDS(cublasGetVersion_v2)
SUCCEEDS(cublasSetStream_v2) SUCCEEDS(cublasSetMathMode) SUCCEEDS(cublasSetWorkspace_v2)
CREATES(cublasLtCreate) SUCCEEDS(cublasLtDestroy) SUCCEEDS(cublasLtMatmulDescDestroy) SUCCEEDS(cublasLtMatmulDescSetAttribute)
CREATES(cublasLtMatrixLayoutCreate) SUCCEEDS(cublasLtMatrixLayoutDestroy)
CREATES(cublasLtMatmulPreferenceCreate) SUCCEEDS(cublasLtMatmulPreferenceDestroy) SUCCEEDS(cublasLtMatmulPreferenceSetAttribute)
