import Foundation
import ShrikeEngine

/// An open file descriptor.
struct DescriptorChannel: OutputChannel {
  let descriptor: Int32
  /// What errors call it.
  var name: String = "the output"

  var isTerminal: Bool { isatty(descriptor) == 1 }

  /// Waits for more bytes. There are none at the end of the input, or after an error.
  func read() -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: 1 << 16)
    while true {
      let count: Int = Foundation.read(descriptor, &bytes, bytes.count)
      guard count < 0, errno == EINTR || errno == EAGAIN else { return Array(bytes.prefix(max(count, 0))) }
      var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
      poll(&request, 1, -1)
    }
  }

  func write(_ bytes: [UInt8]) throws(ScanError) {
    var rest: ArraySlice<UInt8> = bytes[...]
    while !rest.isEmpty {
      let count: Int = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
      if count >= 0 {
        rest = rest.dropFirst(count)
      } else if errno == EPIPE {
        return
      } else if errno == EAGAIN {
        // Node, which runs many CI steps, hands down pipes that do not block.
        var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
        poll(&request, 1, -1)
      } else if errno != EINTR {
        throw ScanError(writing: name)
      }
    }
  }
}

extension ScanError {
  /// The error for the system call that has just failed.
  init(writing name: String) {
    let cause = String(cString: strerror(errno)).lowercased()
    self.init("cannot write \(name): \(cause)")
  }
}

extension Context {
  /// The context of the running process. It ignores `SIGPIPE`, so that `shrike | head` keeps the scan's exit status.
  package static func takingOverProcess() -> Context {
    signal(SIGPIPE, SIG_IGN)
    // A write beyond `ulimit -f` then fails like any other, and its draft is removed.
    signal(SIGXFSZ, SIG_IGN)
    Heap.prepareForScans()
    var context = Context(
      environment: ProcessInfo.processInfo.environment, output: DescriptorChannel(descriptor: STDOUT_FILENO),
      errors: DescriptorChannel(descriptor: STDERR_FILENO))
    context.ownsProcess = true
    return context
  }
}
