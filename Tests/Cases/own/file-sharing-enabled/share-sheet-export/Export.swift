import UIKit

@MainActor func export(_ report: Data) throws -> UIViewController {
  let file = URL.documentsDirectory.appending(path: "report.pdf")
  try report.write(to: file, options: .completeFileProtection)
  return UIActivityViewController(activityItems: [file], applicationActivities: nil)
}
