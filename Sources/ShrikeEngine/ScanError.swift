/// Why a scan could not be done, in one line that names the cause and, where there is one, the way out.
package struct ScanError: Error, Equatable, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }
}
