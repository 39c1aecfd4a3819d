import Foundation

func put(_ data: Data, at file: URL, options: Data.WritingOptions = .noFileProtection) throws {
  try data.write(to: file, options: options)  // expect: file-protection-weak
}

func keep(taxReturn: Data) throws {
  try put(taxReturn, at: URL.documentsDirectory.appending(path: "tax.pdf"))
}
