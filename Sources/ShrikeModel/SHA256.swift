/// The SHA-256 hash of FIPS 180-4, for fingerprints and cache keys. The toolchain has no cryptography module on Linux.
package struct SHA256: Sendable {
  /// The 32 bytes of a finished hash.
  package struct Digest: Hashable, Sendable {
    package let bytes: [UInt8]

    /// The bytes as 64 lowercase hexadecimal digits.
    package var hex: String {
      let nibbles: [UInt8] = (0..<2 * bytes.count).map { $0 % 2 == 0 ? bytes[$0 / 2] >> 4 : bytes[$0 / 2] & 15 }
      return String(decoding: nibbles.map { $0 + ($0 < 10 ? 0x30 : 0x57) }, as: UTF8.self)
    }
  }

  private static let blockSize: Int = 64
  private static let roundConstants: [UInt32] = [
    0x428a_2f98, 0x7137_4491, 0xb5c0_fbcf, 0xe9b5_dba5, 0x3956_c25b, 0x59f1_11f1, 0x923f_82a4, 0xab1c_5ed5,
    0xd807_aa98, 0x1283_5b01, 0x2431_85be, 0x550c_7dc3, 0x72be_5d74, 0x80de_b1fe, 0x9bdc_06a7, 0xc19b_f174,
    0xe49b_69c1, 0xefbe_4786, 0x0fc1_9dc6, 0x240c_a1cc, 0x2de9_2c6f, 0x4a74_84aa, 0x5cb0_a9dc, 0x76f9_88da,
    0x983e_5152, 0xa831_c66d, 0xb003_27c8, 0xbf59_7fc7, 0xc6e0_0bf3, 0xd5a7_9147, 0x06ca_6351, 0x1429_2967,
    0x27b7_0a85, 0x2e1b_2138, 0x4d2c_6dfc, 0x5338_0d13, 0x650a_7354, 0x766a_0abb, 0x81c2_c92e, 0x9272_2c85,
    0xa2bf_e8a1, 0xa81a_664b, 0xc24b_8b70, 0xc76c_51a3, 0xd192_e819, 0xd699_0624, 0xf40e_3585, 0x106a_a070,
    0x19a4_c116, 0x1e37_6c08, 0x2748_774c, 0x34b0_bcb5, 0x391c_0cb3, 0x4ed8_aa4a, 0x5b9c_ca4f, 0x682e_6ff3,
    0x748f_82ee, 0x78a5_636f, 0x84c8_7814, 0x8cc7_0208, 0x90be_fffa, 0xa450_6ceb, 0xbef9_a3f7, 0xc671_78f2,
  ]

  private var state: [UInt32] = [
    0x6a09_e667, 0xbb67_ae85, 0x3c6e_f372, 0xa54f_f53a, 0x510e_527f, 0x9b05_688c, 0x1f83_d9ab, 0x5be0_cd19,
  ]
  /// The bytes after the last whole block.
  private var pending: [UInt8] = []
  private var length: UInt64 = 0

  package init() {}

  /// The hash of `bytes`.
  package static func hash(_ bytes: some Sequence<UInt8>) -> Digest {
    var hasher = SHA256()
    hasher.update(bytes)
    return hasher.finalize()
  }

  /// Appends `bytes` to the message, without a copy if they are contiguous.
  package mutating func update(_ bytes: some Sequence<UInt8>) {
    if bytes.withContiguousStorageIfAvailable({ absorb(UnsafeRawBufferPointer($0)) }) == nil {
      Array(bytes).withUnsafeBytes { absorb($0) }
    }
  }

  /// The hash of the message so far.
  package func finalize() -> Digest {
    let zeros: Int = (Self.blockSize + 55 - pending.count) % Self.blockSize
    var padded: SHA256 = self
    padded.update([0x80] + [UInt8](repeating: 0, count: zeros))
    withUnsafeBytes(of: (length &* 8).bigEndian) { padded.absorb($0) }
    return Digest(bytes: padded.state.map { $0.bigEndian }.withUnsafeBytes(Array.init))
  }

  private mutating func absorb(_ bytes: UnsafeRawBufferPointer) {
    length &+= UInt64(bytes.count)
    var start = 0
    if !pending.isEmpty {
      start = min(Self.blockSize - pending.count, bytes.count)
      pending += bytes[..<start]
      guard pending.count == Self.blockSize else { return }
      let block: [UInt8] = pending
      block.withUnsafeBytes { compress($0) }
    }
    let end: Int = bytes.count - (bytes.count - start) % Self.blockSize
    compress(UnsafeRawBufferPointer(rebasing: bytes[start..<end]))
    pending = Array(bytes[end...])
  }

  /// Mixes whole blocks into the state.
  private mutating func compress(_ blocks: UnsafeRawBufferPointer) {
    withUnsafeTemporaryAllocation(of: UInt32.self, capacity: 64) { schedule in
      Self.roundConstants.withUnsafeBufferPointer { constants in
        state.withUnsafeMutableBufferPointer { state in
          for offset in stride(from: 0, to: blocks.count, by: Self.blockSize) {
            Self.mix(UnsafeRawBufferPointer(rebasing: blocks[offset...]), schedule, constants, into: state)
          }
        }
      }
    }
  }

  /// Eight rounds at a time bring the variables back to their places, so that none has to be moved.
  private static func mix(
    _ block: UnsafeRawBufferPointer, _ schedule: UnsafeMutableBufferPointer<UInt32>,
    _ constants: UnsafeBufferPointer<UInt32>, into state: UnsafeMutableBufferPointer<UInt32>
  ) {
    @inline(__always)
    func word(_ index: Int) -> UInt32 {
      guard index >= 16 else { return block.loadUnaligned(fromByteOffset: index &* 4, as: UInt32.self).bigEndian }
      let (early, late): (UInt32, UInt32) = (schedule[index &- 15], schedule[index &- 2])
      let sigma0: UInt32 = early.rotated(7) ^ early.rotated(18) ^ (early &>> 3)
      let sigma1: UInt32 = late.rotated(17) ^ late.rotated(19) ^ (late &>> 10)
      return schedule[index &- 16] &+ sigma0 &+ schedule[index &- 7] &+ sigma1
    }
    @inline(__always)
    func round(
      _ index: Int, _ a: UInt32, _ b: UInt32, _ c: UInt32, _ d: inout UInt32, _ e: UInt32, _ f: UInt32, _ g: UInt32,
      _ h: inout UInt32
    ) {
      schedule[index] = word(index)
      let sum1: UInt32 = e.rotated(6) ^ e.rotated(11) ^ e.rotated(25)
      let sum0: UInt32 = a.rotated(2) ^ a.rotated(13) ^ a.rotated(22)
      let mixed: UInt32 = h &+ constants[index] &+ schedule[index] &+ (g ^ (e & (f ^ g))) &+ sum1
      d &+= mixed
      h = mixed &+ sum0 &+ (b ^ ((a ^ b) & (b ^ c)))
    }
    var (a, b, c, d): (UInt32, UInt32, UInt32, UInt32) = (state[0], state[1], state[2], state[3])
    var (e, f, g, h): (UInt32, UInt32, UInt32, UInt32) = (state[4], state[5], state[6], state[7])
    // Iterating a range is many times slower in debug builds, where tests run.
    var index = 0
    while index < 64 {
      round(index, a, b, c, &d, e, f, g, &h)
      round(index &+ 1, h, a, b, &c, d, e, f, &g)
      round(index &+ 2, g, h, a, &b, c, d, e, &f)
      round(index &+ 3, f, g, h, &a, b, c, d, &e)
      round(index &+ 4, e, f, g, &h, a, b, c, &d)
      round(index &+ 5, d, e, f, &g, h, a, b, &c)
      round(index &+ 6, c, d, e, &f, g, h, a, &b)
      round(index &+ 7, b, c, d, &e, f, g, h, &a)
      index &+= 8
    }
    (state[0], state[1], state[2], state[3]) = (state[0] &+ a, state[1] &+ b, state[2] &+ c, state[3] &+ d)
    (state[4], state[5], state[6], state[7]) = (state[4] &+ e, state[5] &+ f, state[6] &+ g, state[7] &+ h)
  }
}

extension UInt32 {
  /// The value with its bits rotated to the right.
  @inline(__always)
  fileprivate func rotated(_ count: UInt32) -> UInt32 {
    (self &>> count) | (self &<< (32 &- count))
  }
}
