// llama.cpp's products of Q4_0 weights and Q8_0 rows, for CPUs with AVX2 or AVX-512 VNNI.
// The names, arguments and layouts are those of the pinned xllamacpp. kernel.py builds and loads it.

#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

// A block is 32 values under one half-precision scale. Neighbours are interleaved by 8 bytes.
typedef struct { uint16_t scale[8]; uint8_t nibbles[128]; } EightColumns;
typedef struct { uint16_t scale[4]; int32_t quads[32]; } __attribute__((packed)) FourRows;
typedef struct { uint16_t scale; int32_t quads[8]; } __attribute__((packed)) OneRow;

// Weights are multiplied as 0 to 15 where they mean -8 to 7, and `offset` takes that back.
typedef struct { float scale; int32_t offset, quads[8]; } Block;

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")
enum { MOST_ROWS = 16, SPAN = 64, FETCH_AHEAD = 12 };

INLINE void settle(Block *block, uint16_t scale) {
    __m256i values = _mm256_loadu_si256((const void *)block->quads);
    __m256i eights = _mm256_maddubs_epi16(_mm256_set1_epi8(8), values);
    __m256i sums = _mm256_madd_epi16(eights, _mm256_set1_epi16(-1));
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    half = _mm_hadd_epi32(half, half);
    block->offset = _mm_cvtsi128_si32(_mm_hadd_epi32(half, half));
    block->scale = _cvtsh_ss(scale);
}

#ifdef __AVX512VNNI__

// One block of 16 columns, a column to a lane: `quads[q]` holds values 4q to 4q + 3.
INLINE __m512 unpack(const EightColumns *left, const EightColumns *right, __m512i quads[8]) {
    const __m512i even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    const __m512i low = _mm512_set1_epi8(15), sign = _mm512_set1_epi8(8);
    UNROLLED for (int q = 0; q < 4; q++) {
        __m512i both = _mm512_permutex2var_epi32(
            _mm512_loadu_si512(left->nibbles + q / 2 * 64), even | _mm512_set1_epi32(q % 2),
            _mm512_loadu_si512(right->nibbles + q / 2 * 64));
        quads[q] = (both & low) ^ sign;
        quads[q + 4] = (_mm512_srli_epi32(both, 4) & low) ^ sign;
    }
    return _mm512_cvtph_ps(_mm256_loadu2_m128i((const void *)right->scale, (const void *)left->scale));
}

// Adds `count` blocks' worth to `out`, or starts it. `rows` is a constant, so sums stay in registers.
INLINE void multiply(const int rows, const Block *blocks, int count, const EightColumns *weights,
                     int depth, int columns, float *out, size_t stride, int add) {
    for (int column = 0; column < columns; column += 16) {
        int whole = column + 16 <= columns;
        __mmask16 lanes = whole ? 0xffff : 0xff;
        const EightColumns *left = weights + (size_t)column / 8 * depth, *right = left + whole * depth;
        __m512 sums[MOST_ROWS];
        UNROLLED for (int r = 0; r < rows; r++)
            sums[r] = _mm512_maskz_loadu_ps(add ? lanes : 0, out + r * stride + column);
        for (int b = 0; b < count; b++) {
            size_t ahead = b + FETCH_AHEAD + (b + FETCH_AHEAD < count ? 0 : 2 * depth - count);
            UNROLLED for (int line = 0; line < 3; line++) {
                __builtin_prefetch((const char *)(left + ahead) + 64 * line);
                __builtin_prefetch((const char *)(right + ahead) + 64 * line);
            }
            __m512i quads[8];
            __m512 scales = unpack(left + b, right + b, quads);
            UNROLLED for (int r = 0; r < rows; r++) {
                const Block *block = blocks + b * rows + r;
                __m512i dot = _mm512_set1_epi32(block->offset);
                UNROLLED for (int q = 0; q < 8; q++)
                    dot = _mm512_dpbusd_epi32(dot, quads[q], _mm512_set1_epi32(block->quads[q]));
                sums[r] = _mm512_fmadd_ps(_mm512_cvtepi32_ps(dot), scales * block->scale, sums[r]);
            }
        }
        UNROLLED for (int r = 0; r < rows; r++)
            _mm512_mask_storeu_ps(out + r * stride + column, lanes, sums[r]);
    }
}

#else

// The same, for 8 columns.
INLINE __m256 unpack(const EightColumns *block, __m256i quads[8]) {
    const __m256i low = _mm256_set1_epi8(15), signs = _mm256_set1_epi8(-120);
    UNROLLED for (int q = 0; q < 4; q++) {
        const float *from = (const void *)(block->nibbles + q / 2 * 64);
        __m256 left = _mm256_loadu2_m128(from + 8, from), right = _mm256_loadu2_m128(from + 12, from + 4);
        __m256i both = signs ^ _mm256_castps_si256(
            q % 2 ? _mm256_shuffle_ps(left, right, 0xdd) : _mm256_shuffle_ps(left, right, 0x88));
        quads[q] = both & low;
        quads[q + 4] = _mm256_srli_epi32(both, 4) & low;
    }
    return _mm256_cvtph_ps(_mm_loadu_si128((const void *)block->scale));
}

INLINE void multiply(const int rows, const Block *blocks, int count, const EightColumns *weights,
                     int depth, int columns, float *out, size_t stride, int add) {
    for (int column = 0; column < columns; column += 8) {
        const EightColumns *these = weights + (size_t)column / 8 * depth;
        __m256 sums[MOST_ROWS];
        UNROLLED for (int r = 0; r < rows; r++)
            sums[r] = add ? _mm256_loadu_ps(out + r * stride + column) : _mm256_setzero_ps();
        for (int b = 0; b < count; b++) {
            size_t ahead = b + FETCH_AHEAD + (b + FETCH_AHEAD < count ? 0 : depth - count);
            UNROLLED for (int line = 0; line < 3; line++)
                __builtin_prefetch((const char *)(these + ahead) + 64 * line);
            __m256i quads[8];
            __m256 scales = unpack(these + b, quads);
            // Unrolled further, the weights no longer stay in registers.
            _Pragma("GCC unroll 2") for (int r = 0; r < rows; r++) {
                const Block *block = blocks + b * rows + r;
                __m256i pairs = _mm256_setzero_si256();  // 16 products of 15 and 127 fit 16 bits
                UNROLLED for (int q = 0; q < 8; q++)
                    pairs = _mm256_add_epi16(
                        pairs, _mm256_maddubs_epi16(quads[q], _mm256_set1_epi32(block->quads[q])));
                __m256i dot = _mm256_add_epi32(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)),
                                               _mm256_set1_epi32(block->offset));
                sums[r] = _mm256_fmadd_ps(_mm256_cvtepi32_ps(dot), scales * block->scale, sums[r]);
            }
        }
        UNROLLED for (int r = 0; r < rows; r++) _mm256_storeu_ps(out + r * stride + column, sums[r]);
    }
}

#endif

INLINE void tile(const int rows, const FourRows *input, const EightColumns *weights, int depth,
                 int columns, float *out, size_t stride) {
    Block blocks[SPAN * MOST_ROWS];
    for (int from = 0; from < depth; from += SPAN) {
        int count = depth - from < SPAN ? depth - from : SPAN;
        for (int i = 0; i < count * rows; i++) {
            int r = i % rows;
            const FourRows *four = input + r / 4 * depth + from + i / rows;
            for (int q = 0; q < 8; q++) blocks[i].quads[q] = four->quads[q / 2 * 8 + r % 4 * 2 + q % 2];
            settle(blocks + i, four->scale[r % 4]);
        }
        multiply(rows, blocks, count, weights + from, depth, columns, out, stride, from);
    }
}

void ggml_gemm_q4_0_8x8_q8_0(int n, float *out, size_t stride, const EightColumns *weights,
                             const FourRows *input, int rows, int columns) {
    int depth = n / 32;
    for (int row = 0; row < rows; row += MOST_ROWS) {
        const FourRows *these = input + (size_t)row / 4 * depth;
        float *to = out + row * stride;
        switch (rows - row) {
            case 4: tile(4, these, weights, depth, columns, to, stride); break;
            case 8: tile(8, these, weights, depth, columns, to, stride); break;
            case 12: tile(12, these, weights, depth, columns, to, stride); break;
            default: tile(MOST_ROWS, these, weights, depth, columns, to, stride);
        }
    }
}

void ggml_gemv_q4_0_8x8_q8_0(int n, float *out, size_t stride, const EightColumns *weights,
                             const OneRow *input, int rows, int columns) {
    Block blocks[SPAN * MOST_ROWS];
    for (int depth = n / 32, from = 0; from < depth; from += SPAN * MOST_ROWS) {
        int count = depth - from < SPAN * MOST_ROWS ? depth - from : SPAN * MOST_ROWS;
        for (int b = 0; b < count; b++) {
            for (int q = 0; q < 8; q++) blocks[b].quads[q] = input[from + b].quads[q];
            settle(blocks + b, input[from + b].scale);
        }
        multiply(1, blocks, count, weights + from, depth, columns, out, stride, from);
    }
}
