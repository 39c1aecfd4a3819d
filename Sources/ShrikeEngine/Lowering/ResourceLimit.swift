import Foundation

/// What `ulimit` allows this process, in bytes.
enum ResourceLimit {
  #if canImport(Darwin)
    static var addressSpace: Int { limit(RLIMIT_AS) }
    static var fileSize: Int { limit(RLIMIT_FSIZE) }
  #else
    /// Linux also counts stacks and unused room against `ulimit -d`.
    static var addressSpace: Int { min(limit(Int32(RLIMIT_AS.rawValue)), limit(Int32(RLIMIT_DATA.rawValue))) }
    static var fileSize: Int { limit(Int32(RLIMIT_FSIZE.rawValue)) }
  #endif

  private static func limit(_ resource: Int32) -> Int {
    var limit = rlimit()
    return getrlimit(resource, &limit) == 0 ? Int(clamping: limit.rlim_cur) : .max
  }
}
