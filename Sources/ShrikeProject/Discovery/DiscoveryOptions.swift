/// What the user says about which files to scan, and how they ship.
package struct DiscoveryOptions: Encodable, Sendable {
  /// If there are any, only files that match one are scanned.
  package var include: [Glob]
  /// Files and folders to leave out. A folder that matches is not entered.
  package var exclude: [Glob]
  /// Folders that are each a product, in place of the guess that is made where no project file is in sight.
  /// Files below none of them are shared by all.
  package var productRoots: [String]
  /// The names of files whose paths the workspace lists in `watchedFiles`.
  package var watchedNames: [String] = []
  /// Whether an exclusion that matches nothing is named. Git's index lacks the untracked files that many are for.
  package var namesIdleExclusions: Bool = true

  package init(include: [Glob] = [], exclude: [Glob] = [], productRoots: [String] = []) {
    self.include = include
    self.exclude = exclude
    self.productRoots = productRoots
  }
}
