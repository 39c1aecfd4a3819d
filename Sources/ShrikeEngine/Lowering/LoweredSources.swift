import ShrikeFrontend
import ShrikeIR
import ShrikeModel
import ShrikeProject

/// One Swift file's IR, and the few facts about its text that a scan needs without reading it again.
package struct LoweredFile: Sendable {
  package let ir: FileIR
  package let lineCount: Int
  /// The line of the first syntax error.
  package let syntaxErrorLine: Int?
  /// Whether `shrike:` stands anywhere in it, so that it may hold a suppression comment.
  package let mayHaveSuppressions: Bool
  package let isUTF8: Bool
}

extension LoweredFile {
  /// Parses and lowers `text`, on a thread with a large stack.
  init(_ text: SourceText, conditions: CompilationConditions = .unknown) {
    ir = Frontend.lower(Scaffolding.erased(in: text.bytes), isSet: conditions.isSet)
    lineCount = text.lineCount
    syntaxErrorLine = ir.syntaxErrorOffset.map { min(text.line(at: $0), max(text.lineCount, 1)) }
    mayHaveSuppressions = text.bytes[...].firstOffset(of: "shrike:") != nil
    isUTF8 = text.isUTF8
  }
}

/// The IR of a scan's Swift files, from the cache where it has them and otherwise lowered on all cores.
///
/// The result is the same for any number of jobs, and with or without a cache.
package struct LoweredSources: Sendable {
  /// What a file turns out to be once it has been read.
  private enum Reading: Sendable {
    case cached(Result<LoweredFile, ReadError>, key: IRCache.Key)
    case new([UInt8], key: IRCache.Key?)
    case unreadable(FileError)
  }

  /// By path. A file that was refused is absent here, and named in `problems`.
  package private(set) var files: [String: LoweredFile] = [:]
  /// The hash of each file's content and flags, by path; none without a cache or a memory.
  private(set) var keys: [String: IRCache.Key] = [:]
  package private(set) var cacheHits: Int = 0
  /// The files that were refused, are not UTF-8 or have a syntax error, sorted.
  package private(set) var problems: [Problem] = []

  /// Reads and lowers the files at `paths`. `progress` is told, from any thread, how many of how many are done.
  package init(
    paths: [String], conditions: [String: CompilationConditions] = [:], provider: any FileProvider, jobs: Int,
    cache: IRCache?, memory: ScanMemory? = nil,
    progress: (@Sendable (Int, Int) -> Void)? = nil
  ) {
    let readings: [Reading?] = Workers.map(paths, jobs: jobs) {
      Self.read($0, under: conditions[$0] ?? .unknown, from: provider, cache: cache, memory: memory)
    }
    var pending: [(path: String, bytes: [UInt8], key: IRCache.Key?)] = []
    for case (let path, let reading?) in zip(paths, readings) {
      switch reading {
      case .cached(let result, let key): take(result, at: path, key: key)
      case .new(let bytes, let key): pending.append((path, bytes, key))
      case .unreadable(let error): refuse(path, ReadError(error.reason))
      }
    }
    cacheHits = files.count

    // The largest go first, so that no core is left alone with one at the end.
    pending.sort { ($1.bytes.count, $0.path) < ($0.bytes.count, $1.path) }
    let alreadyDone: Int = paths.count - pending.count
    let results: [Result<LoweredFile, ReadError>?] = Workers.map(
      pending, jobs: jobs, secondsEach: Double(LoweringLimits.secondsPerFile),
      progress: { progress?(alreadyDone + $0, paths.count) },
      work: { Self.lower($0.bytes, under: conditions[$0.path] ?? .unknown, key: $0.key, cache: cache) })
    for (input, result) in zip(pending, results) {
      let outcome: Result<LoweredFile, ReadError> =
        result ?? .failure(ReadError("parsing was stopped at the limit of \(LoweringLimits.secondsPerFile) s"))
      take(outcome, at: input.path, key: input.key)
      // A refusal is remembered too, or a file that takes too long would do so at each edit of another.
      if let key = input.key { memory?.keep(outcome, under: key) }
    }

    for (path, file) in files {
      // The encoding is the likely cause of any syntax error.
      if !file.isUTF8 {
        problems.append(Problem(path: path, reason: SourceText.notUTF8))
      } else if let line = file.syntaxErrorLine {
        problems.append(Problem(path: path, line: line, reason: "syntax error; analysed as far as it parses"))
      }
    }
    problems.sort()
  }

  private static func read(
    _ path: String, under conditions: CompilationConditions, from provider: any FileProvider, cache: IRCache?,
    memory: ScanMemory?
  ) -> Reading {
    // A server need not read a file again to learn the hash of its content.
    let version: [UInt8]? = provider.version(of: path)
    let flags: String = conditions.cacheKey
    let alias: IRCache.Key? = version.map { IRCache.key(for: $0, as: "version " + flags) }
    if let key: IRCache.Key = alias.flatMap({ memory?.recall($0) }),
      let known: Result<LoweredFile, ReadError> = memory?.recall(key)
    {
      return .cached(known, key: key)
    }
    do {
      let bytes: [UInt8] = try provider.read(path, limit: InputLimits.swiftFileBytes)
      guard cache != nil || memory != nil else { return .new(bytes, key: nil) }
      let key: IRCache.Key = IRCache.key(for: bytes, as: flags)
      if let alias, provider.version(of: path) == version { memory?.keep(key, under: alias) }
      if let known: Result<LoweredFile, ReadError> = memory?.recall(key) { return .cached(known, key: key) }
      guard let file: LoweredFile = cache?.load(key) else { return .new(bytes, key: key) }
      memory?.keep(Result<LoweredFile, ReadError>.success(file), under: key)
      return .cached(.success(file), key: key)
    } catch {
      return .unreadable(error)
    }
  }

  private static func lower(
    _ bytes: [UInt8], under conditions: CompilationConditions, key: IRCache.Key?, cache: IRCache?
  ) -> Result<LoweredFile, ReadError> {
    if bytes.starts(with: "\0GITCRYPT".utf8) {
      return .failure(ReadError("encrypted with git-crypt, and not unlocked"))
    }
    if bytes.starts(with: "version https://git-lfs".utf8) {
      return .failure(ReadError("a Git LFS pointer, whose content has not been fetched"))
    }
    let text = SourceText(bytes)
    if let refusal = NestingCheck.refusal(of: text) { return .failure(refusal) }
    let file = LoweredFile(text, conditions: conditions)
    if let key { cache?.store(file, under: key) }
    return .success(file)
  }

  private mutating func take(_ result: Result<LoweredFile, ReadError>, at path: String, key: IRCache.Key?) {
    keys[path] = key
    switch result {
    case .success(let file): files[path] = file
    case .failure(let refusal): refuse(path, refusal)
    }
  }

  private mutating func refuse(_ path: String, _ refusal: ReadError) {
    problems.append(Problem(path: path, line: refusal.line, reason: refusal.reason + "; skipped"))
  }
}
